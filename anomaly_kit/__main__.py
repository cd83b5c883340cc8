"""``python -m anomaly_kit`` is the same as ``anomaly-kit``."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
