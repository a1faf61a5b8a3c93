"""The magic board, the spell book and the corner mats, as a PDF."""
