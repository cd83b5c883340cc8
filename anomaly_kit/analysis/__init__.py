"""A table in, and a scored table out. ``anomaly-kit detect`` and the workbench both use this."""
