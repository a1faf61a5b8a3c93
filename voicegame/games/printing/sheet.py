"""Drawing on a page, in millimetres from its top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from voicegame.engine.question import Stroke

INK, FAINT, MIST = HexColor("#221a33"), HexColor("#6f6880"), HexColor("#ece9f1")
_MARGIN_MM = 13  # home printers cannot reach the edge


@dataclass(frozen=True)
class Box:
    """A rectangle on the page."""

    x: float
    y: float
    width: float
    height: float

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The part between these fractions of the width and height."""
        x, y = self.x + left * self.width, self.y + top * self.height
        return Box(x, y, (right - left) * self.width, (bottom - top) * self.height)

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def square(self) -> "Box":
        side = min(self.width, self.height)
        return Box(self.x + (self.width - side) / 2, self.y + (self.height - side) / 2, side, side)

    def grid(self, columns: int, rows: int) -> list["Box"]:
        return [
            self.part(column / columns, row / rows, (column + 1) / columns, (row + 1) / rows)
            for row in range(rows)
            for column in range(columns)
        ]


class Sheet:
    """The page being drawn, in a PDF."""

    def __init__(self, canvas: Canvas, size_points: tuple[float, float]) -> None:
        self._canvas = canvas
        self._height = size_points[1] / mm
        self.area = Box(0, 0, size_points[0] / mm, self._height).inset(_MARGIN_MM)

    def finish_page(self, note: str) -> None:
        """Ends the page with a line for the grown-up."""
        self.text(Box(self.area.x, self.area.y + self.area.height + 1, self.area.width, 3), note)
        self._canvas.showPage()

    def text(self, box: Box, words: str, colour: Color = FAINT) -> None:
        """One centred line, as big as fits."""
        font = "Helvetica-Bold" if box.height > 6 else "Helvetica"
        size = min(box.height * mm, box.width * mm / self._canvas.stringWidth(words, font, 1))
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(colour)
        baseline = self._at(box.x + box.width / 2, box.y + box.height / 2 + 0.33 * size / mm)
        self._canvas.drawCentredString(*baseline, words)

    def frame(
        self, box: Box, line: Color, fill: Color = white, pen_mm: float = 0.5, dashed: bool = False
    ) -> None:
        self._pen(line, fill, pen_mm, dashed)
        corner = self._at(box.x, box.y + box.height)
        self._canvas.roundRect(*corner, box.width * mm, box.height * mm, 3.5 * mm, fill=1)

    def disc(self, box: Box, fill: Color) -> None:
        self._pen(fill, fill, 0.1)
        centre = self._at(box.x + box.width / 2, box.y + box.height / 2)
        self._canvas.circle(*centre, box.square().width / 2 * mm, fill=1)

    def draw(
        self, box: Box, strokes: Sequence[Stroke], fill: Color | None = None, line: Color = INK
    ) -> None:
        """Strokes from 0 to 100, in the biggest square that fits. Only closed ones are filled."""
        box = box.square()
        self._pen(line, fill or white, 0.13 * box.width**0.5)
        scale = box.width / 100
        for stroke in strokes:
            first, *rest = (self._at(box.x + x * scale, box.y + y * scale) for x, y in stroke)
            path = self._canvas.beginPath()
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            self._canvas.drawPath(path, fill=fill is not None and stroke[0] == stroke[-1])

    def _pen(self, line: Color, fill: Color, width_mm: float, dashed: bool = False) -> None:
        self._canvas.setStrokeColor(line)
        self._canvas.setFillColor(fill)
        self._canvas.setLineWidth(width_mm * mm)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)
        self._canvas.setDash([4, 4] if dashed else [])

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self._height - y) * mm
