"""The spell book: pages known by a colour and a shape, with a picture beside each symbol."""

from reportlab.lib.colors import Color, HexColor, Whiter, white

from voicegame.api import parse_stroke
from voicegame.games.fairy.pictures.pack import Pack, Picture
from voicegame.games.fairy.pictures.spellbook import PAGES, Spell, page_symbols, spell_places
from voicegame.games.printing.art import art
from voicegame.games.printing.sheet import FAINT, INK, Box, Sheet

_ROWS = 6
_POINTER = (parse_stroke("5,50 95,50"), parse_stroke("65,25 95,50 65,75"))


def draw_book(sheet: Sheet, pack: Pack) -> None:
    places = spell_places(pack)
    pictures = {spell: picture for picture in pack.pictures for spell in places[picture.name]}
    symbols = page_symbols(pack)
    for number, page in enumerate(PAGES, 1):
        colour, shape = HexColor(PAGES[page]), page.split()[-1]
        heading = sheet.area.part(0, 0, 1, 0.17).inset(1.5)
        sheet.frame(heading, colour, pen_mm=2)
        # It shows at both edges, so that it can be found by leafing from either side.
        for end in (heading.part(0, 0, 0.25, 1), heading.part(0.75, 0, 1, 1)):
            sheet.draw(end.inset(3.5), art()["shapes"][shape], colour)
        sheet.text(heading.part(0.27, 0.36, 0.73, 0.64), page, INK)
        cells = sheet.area.part(0, 0.18, 1, 1).grid(len(symbols) // _ROWS, _ROWS)
        for cell, symbol in zip(cells, symbols, strict=True):
            _draw_spell(sheet, cell.inset(1.5), colour, symbol, pictures[Spell(page, symbol)])
        note = "Find the symbol in a circle, and draw the picture that it points to."
        sheet.finish_page(f"Spell book, page {number} of {len(PAGES)}. {note}")


def _draw_spell(sheet: Sheet, cell: Box, colour: Color, symbol: str, picture: Picture) -> None:
    sheet.frame(cell, colour, pen_mm=0.7)
    badge = cell.inset(2.5).part(0, 0, 0.4, 1).square()
    sheet.disc(badge, Whiter(colour, 0.25))
    sheet.draw(badge.inset(0.16 * badge.width), art()["symbols"][symbol], white)
    sheet.draw(cell.part(0.42, 0, 0.53, 1), _POINTER)
    draw_picture(sheet, cell.inset(1.5).part(0.55, 0, 1, 1), picture)


def draw_picture(sheet: Sheet, box: Box, picture: Picture) -> None:
    """A picture over its name. One without strokes gets a space to draw it in."""
    above = Box(box.x, box.y, box.width, box.height - 4)
    if picture.strokes:
        sheet.draw(above, picture.strokes)
    else:
        sheet.frame(above.square().inset(0.5), FAINT, pen_mm=0.2, dashed=True)
    sheet.text(Box(box.x, box.y + box.height - 3.4, box.width, 3.4), picture.name)
