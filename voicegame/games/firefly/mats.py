"""The four corner mats of Firefly Dance. They have no colour, which could pass for a firefly's."""

from reportlab.lib.colors import white

from voicegame.api import Stroke, parse_stroke
from voicegame.games.firefly.board import CORNERS
from voicegame.games.printing.sheet import FAINT, INK, MIST, Box, Sheet

_PLACES = ("top left", "top right", "bottom left", "bottom right")
_DOTS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8))  # as on a die, in a grid of three by three
_WAVES = ("30,50 via 36,50 30,50", "44,36 via 50,50 44,64", "54,26 via 64,50 54,74")
Landmarks = dict[str, tuple[Stroke, ...]]


def draw_mats(sheet: Sheet, landmarks: Landmarks) -> None:
    for index, corner in enumerate(CORNERS):
        sheet.frame(sheet.area, INK, pen_mm=1.2)
        inside = sheet.area.inset(6)
        sheet.draw(inside.part(0, 0, 1, 0.66), landmarks[corner], MIST)
        sheet.text(inside.part(0, 0.67, 1, 0.74), corner, INK)
        dots, tag, table = (box.inset(2).square() for box in inside.part(0, 0.77, 1, 1).grid(3, 1))
        _draw_dots(sheet, dots, index)
        _draw_tag_spot(sheet, tag)
        _draw_table(sheet, table, index, landmarks)
        feel = "Glue a button on each dot, so that the mat can be told by touch."
        sheet.finish_page(f"Firefly Dance: lay this mat at the {_PLACES[index]}. {feel}")


def _draw_dots(sheet: Sheet, box: Box, index: int) -> None:
    sheet.frame(box, INK, pen_mm=0.8)
    cells = box.inset(5).grid(3, 3)
    for dot in _DOTS[index]:
        sheet.disc(cells[dot].inset(0.5), INK)


def _draw_tag_spot(sheet: Sheet, box: Box) -> None:
    sheet.frame(box, FAINT, dashed=True)
    sheet.draw(box.inset(8), [parse_stroke(wave) for wave in _WAVES], FAINT, FAINT)
    sheet.text(box.part(0.1, 0.84, 0.9, 0.91), "RFID tag, if you have one")


def _draw_table(sheet: Sheet, box: Box, index: int, landmarks: Landmarks) -> None:
    """All four mats as they lie, with this one picked out."""
    for at, (cell, corner) in enumerate(zip(box.grid(2, 2), CORNERS, strict=True)):
        if at == index:
            sheet.frame(cell.inset(1), INK, MIST, pen_mm=1.6)
        else:
            sheet.frame(cell.inset(1), FAINT, pen_mm=0.2)
        sheet.draw(cell.inset(3.5), landmarks[corner], white, INK if at == index else FAINT)
