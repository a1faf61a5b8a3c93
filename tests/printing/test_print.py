import io
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from voicegame.cli.main import main
from voicegame.engine.catalogue import games
from voicegame.engine.table import Table
from voicegame.games.fairy.pictures.pack import Pack, Picture, load_pack
from voicegame.games.fairy.pictures.spellbook import (
    PAGES,
    SYMBOLS,
    Spell,
    page_symbols,
    spell_places,
)
from voicegame.games.firefly.board import CORNERS
from voicegame.games.printing.art import art
from voicegame.games.printing.pdf import make_pdf
from voicegame.store.config.settings import Settings

SAMPLE = Path(__file__).parents[1] / "samples" / "pack-v1.yaml"
BIGGEST = Pack(tuple(Picture(f"p{n}", (f"p{n}",), "", (("A line.",),), ()) for n in range(48)))


def pdf_on(paper):
    return make_pdf(Table(Settings(), bool), paper)[0]


def poppler(command, pdf):
    return subprocess.run(command.split(), input=pdf, capture_output=True, check=True).stdout


def page_texts(pdf):
    return poppler("pdftotext -raw - -", pdf).decode().split("\f")[:-1]


@pytest.mark.parametrize(("paper", "size"), [("A4", "(A4)"), ("Letter", "(letter)")])
def test_the_board_the_book_and_the_mats_are_written(tmp_path, paper, size):
    out = tmp_path / "new folder" / "game.pdf"
    assert main(["print", "--out", str(out), "--paper", paper]) == 0
    assert size in poppler("pdfinfo -", out.read_bytes()).decode()
    board, *others = page_texts(out.read_bytes())
    assert all(picture.name in board for picture in load_pack(None).pictures)
    assert [text.splitlines()[0] for text in others] == [*PAGES, *CORNERS]


@pytest.mark.parametrize("pack", [load_pack(None), BIGGEST], ids=["built in", "biggest"])
def test_the_book_shows_each_picture_where_the_narrator_says(pack, monkeypatch):
    monkeypatch.setattr("voicegame.games.fairy.pages.load_pack", lambda *_: pack)
    at = {spell: name for name, spells in spell_places(pack).items() for spell in spells}
    for page, text in zip(PAGES, page_texts(pdf_on("a4"))[1:], strict=False):
        printed = re.findall(rf"\b(?:{'|'.join(set(at.values()))})\b", text)
        assert printed == [at[Spell(page, symbol)] for symbol in page_symbols(pack)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("page", [1, 2, 13])
def test_a_page_is_drawn_on_and_keeps_clear_of_the_edge(paper, page):
    pdf = pdf_on(paper)
    grey = np.array(
        Image.open(io.BytesIO(poppler(f"pdftoppm -gray -r 51 -f {page} -l {page}", pdf)))
    )
    inked, edge = grey < 200, 16  # 8 mm
    assert inked[edge:-edge, edge:-edge].sum() == inked.sum() > 0.04 * inked.size


def test_everything_that_the_narrator_names_has_a_drawing_of_its_own():
    assert list(art()["shapes"]) == [page.split()[1] for page in PAGES]
    assert sorted(art()["symbols"]) == sorted(SYMBOLS)
    assert tuple(landmarks := games()["firefly"].art(None)) == CORNERS
    assert all(
        len(set(drawings.values())) == len(drawings) for drawings in (*art().values(), landmarks)
    )


def test_a_familys_pack_is_printed_with_spaces_to_draw_in(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.yaml").write_text(f"picture_pack: {SAMPLE}")
    assert main(["print", "--config", "config.yaml"]) == 0
    assert "dotted spaces: elephant, grandma." in capsys.readouterr().out
    board = page_texts(Path("voicegame.pdf").read_bytes())[0]
    assert "grandma" in board
    assert "tornado" not in board


def test_a_name_that_cannot_be_heard_is_found_before_printing(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pack.yaml").write_text(SAMPLE.read_text().replace("nana", "floofkin"))
    Path("config.yaml").write_text("picture_pack: pack.yaml")
    assert main(["print", "--config", "config.yaml"]) == 2
    assert "`floofkin`" in capsys.readouterr().err
    assert not Path("voicegame.pdf").exists()


def test_only_a_pdf_is_ever_replaced(tmp_path, capsys):
    notes = tmp_path / "notes.yaml"
    notes.write_text("mine")
    assert main(["print", "--out", str(notes)]) == 2
    assert main(["print", "--out", str(notes / "game.pdf")]) == 2
    assert capsys.readouterr().err.count("Choose another `--out`") == 2
    assert notes.read_text() == "mine"
    (tmp_path / "voicegame.pdf").write_text("%PDF old")
    assert main(["print", "--out", str(tmp_path)]) == 0
    assert (tmp_path / "voicegame.pdf").read_bytes() == pdf_on("a4")
