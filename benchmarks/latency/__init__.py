"""How long players wait: for a turn, a tap or a reply."""
