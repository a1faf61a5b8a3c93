"""All the printed pieces, in one PDF."""

import io

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from voicegame.games.fairy.magic_board_sheet import draw_board
from voicegame.games.fairy.pictures.pack import Pack
from voicegame.games.fairy.spell_book_sheet import draw_book
from voicegame.games.firefly.mats import draw_mats
from voicegame.games.printing.sheet import Sheet

PAPERS = {"a4": A4, "letter": LETTER}


def make_pdf(pack: Pack, paper: str) -> bytes:
    """The magic board, the spell book, then the mats. The same pack gives the same bytes."""
    file = io.BytesIO()
    canvas = Canvas(file, PAPERS[paper], invariant=True, lang="en")
    canvas.setTitle("voicegame: magic board, spell book and corner mats")
    canvas.setAuthor("voicegame")
    sheet = Sheet(canvas, PAPERS[paper])
    draw_board(sheet, pack)
    draw_book(sheet, pack)
    draw_mats(sheet)
    canvas.save()
    return file.getvalue()
