"""Help in finding the bug in someone's own solver. Imported on first use."""
