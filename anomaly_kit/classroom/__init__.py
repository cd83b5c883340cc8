"""The teacher's side of the course. ``setup``, ``assign`` and ``grade`` are the commands."""
