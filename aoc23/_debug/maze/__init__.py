"""Day 10, for `check` and `diagnose`."""
