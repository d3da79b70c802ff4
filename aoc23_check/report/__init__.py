"""Every sentence of a report is written here, from data. Nothing here runs a solver."""
