"""Whose work is whose: from a download or a pen drive into ``submitted``. Start at ``intake.py``."""
