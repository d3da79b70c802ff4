"""Pickles of versions 1.0 to 1.3 name these modules. Nothing else uses them."""
