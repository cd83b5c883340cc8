"""Whose work is whose: from a download into ``submitted``. Start at ``intake.py``."""
