"""The teacher's spreadsheets: the roster in, and the marks out."""
