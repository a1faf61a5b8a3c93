"""Words turned into samples."""
