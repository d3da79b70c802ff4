"""Tables, drawings and pictures. Imported on first use."""
