"""The sound card: opening its devices, keeping them open, and moving audio through them."""
