"""The steps of a check, which are the same on both days: start, calibration and search."""
