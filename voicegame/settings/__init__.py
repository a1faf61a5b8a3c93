"""What parents set in the config, and what players change by voice."""
