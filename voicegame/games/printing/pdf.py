"""All the printed pieces, in one PDF."""

import io

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from voicegame.engine.catalogue import games
from voicegame.engine.table import Table
from voicegame.games.printing.sheet import Sheet

PAPERS = {"a4": A4, "letter": LETTER}


def make_pdf(table: Table, paper: str) -> tuple[bytes, list[str]]:
    """Every game's pages, by the games' names, and their notes. It always gives the same bytes."""
    file = io.BytesIO()
    canvas = Canvas(file, PAPERS[paper], invariant=True, lang="en")
    canvas.setTitle("voicegame: magic board, spell book and corner mats")
    canvas.setAuthor("voicegame")
    sheet = Sheet(canvas, PAPERS[paper])
    notes = [note for _, game in sorted(games().items()) for note in game.print_pages(table, sheet)]
    canvas.save()
    return file.getvalue(), notes
