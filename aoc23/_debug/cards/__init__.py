"""Day 7, for `check` and `diagnose`."""
