"""Signal processing: channels, offsets, rates and speeds."""
