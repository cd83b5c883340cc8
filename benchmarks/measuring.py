"""Measure a whole Python command."""

import subprocess
import sys
import time
from contextlib import suppress

import psutil


def measure(folder, *command):
    """Seconds, and the peak of the memory of all its processes together, in MB."""
    start, peak = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen([sys.executable, *map(str, command)], cwd=folder, **quiet) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.05)
    if process.returncode:
        sys.exit(f"{command} failed.")
    return time.perf_counter() - start, peak / 1e6
