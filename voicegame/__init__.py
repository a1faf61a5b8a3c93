"""An offline smart-speaker host for children's board games."""

__version__ = "1.0.0"
