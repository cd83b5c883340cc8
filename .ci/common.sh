# shellcheck shell=bash
# What the scripts here share. It leaves them at the top of the repository.
set -euo pipefail
cd "$(dirname "$0")/.."
export OMP_NUM_THREADS=1  # the test workers already fill the cores
# Slow downloads are kept here from run to run. It is safe to delete.
export CI_CACHE=${CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/anomaly-kit-ci}
mkdir -p "$CI_CACHE"

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo --preserve-env "$@"; fi
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    as_root "${apt[@]}" update
    as_root "${apt[@]}" install --no-install-recommends "$@"
}

# For downloads only. A check that fails is never tried again.
retry() {
    "$@" || { sleep 10; "$@"; }
}

# Copy what a user would download, and any new file that is not yet committed, into a folder.
copy_course() {
    mkdir -p "$1"
    git -c safe.directory="$PWD" ls-files -z --cached --others --exclude-standard |
        tar --create --null --ignore-failed-read --files-from - | tar --extract --directory "$1"
}
