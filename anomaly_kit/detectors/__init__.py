"""The detectors, one to a file. Start reading at ``base.py``."""
