"""An offline smart-speaker host for children's board games."""
