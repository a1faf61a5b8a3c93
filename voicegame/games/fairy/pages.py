"""The pages to print: the magic board, which shows every picture, and the spell book."""

import math

from reportlab.lib.colors import HexColor

from voicegame.api import Table, parse_stroke
from voicegame.games.fairy.pictures.pack import Pack, load_pack
from voicegame.games.fairy.settings import FairySettings
from voicegame.games.fairy.spell_book_pages import draw_book, draw_picture
from voicegame.games.printing.sheet import Sheet

_VIOLET, _GOLD = HexColor("#7a4fb5"), HexColor("#ffd84d")
_SPARKLE = parse_stroke("50,4 via 62,38 96,50 via 62,62 50,96 via 38,62 4,50 via 38,38 50,4")


def draw_pages(sheet: Sheet, table: Table) -> list[str]:
    # A name that cannot be heard is better found now than after the book is printed.
    pack = load_pack(table.settings.section(FairySettings).picture_pack, table.knows)
    draw_board(sheet, pack)
    draw_book(sheet, pack)
    blank = ", ".join(picture.name for picture in pack.pictures if not picture.strokes)
    advice = f"These have no strokes, so draw them in their dotted spaces: {blank}."
    return ["Magic Fairy has the magic board and the spell book.", *([advice] if blank else [])]


def draw_board(sheet: Sheet, pack: Pack) -> None:
    """One page, however many pictures, so that a child sees them all at once."""
    heading = sheet.area.part(0, 0, 1, 0.07)
    sheet.text(heading.part(0.25, 0.15, 0.75, 0.85), "The magic board", _VIOLET)
    for left, top in ((0.02, 0.3), (0.11, 0), (0.77, 0), (0.86, 0.3)):
        sheet.draw(heading.part(left, top, left + 0.12, 1 - top / 2), [_SPARKLE], _GOLD, _VIOLET)
    columns = max(4, math.ceil((len(pack.pictures) / 1.5) ** 0.5))
    cells = sheet.area.part(0, 0.08, 1, 1).grid(columns, math.ceil(len(pack.pictures) / columns))
    for cell, picture in zip(cells, pack.pictures, strict=False):
        sheet.frame(cell.inset(1.2), _VIOLET)
        draw_picture(sheet, cell.inset(3.2), picture)
    sheet.finish_page("Magic Fairy: lay this where everyone can see it. Every picture is here.")
