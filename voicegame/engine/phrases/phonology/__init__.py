"""How words sound, and how a small child says them."""
