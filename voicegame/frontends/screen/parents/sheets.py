"""The printed sheets one kind at a time, so that a parent prints only what she needs."""

import io

from reportlab.pdfgen.canvas import Canvas

from voicegame.engine.catalogue import games
from voicegame.engine.table import Table
from voicegame.frontends.screen.parents.words import WORDS
from voicegame.games.printing.pdf import PAPERS, make_pdf
from voicegame.games.printing.sheet import Sheet


class _Extract(Canvas):
    """A canvas that keeps only some of its pages."""

    kept = range(0)

    def showPage(self) -> None:
        if self.getPageNumber() - 1 in self.kept:
            super().showPage()
        else:
            self._startPage()  # type: ignore[attr-defined]


def sheets_pdf(table: Table, paper: str, kind: str | None) -> bytes:
    """With no `kind`, every game's pages."""
    if kind is None:
        return make_pdf(table, paper)[0]
    wanted, file = WORDS["sheets"][kind], io.BytesIO()
    canvas = _Extract(file, PAPERS[paper], invariant=True, lang="en")
    canvas.kept = range(*map(int, wanted["pages"]))
    canvas.setTitle(wanted["label"])
    games()[wanted["game"]].print_pages(table, Sheet(canvas, PAPERS[paper]))
    canvas.save()
    return file.getvalue()
