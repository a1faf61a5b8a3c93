"""`voicegame print`: the magic board, the spell book and the corner mats."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.cli.options import add_config, settings_from
from voicegame.errors import UserError
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.printing.pdf import PAPERS, make_pdf
from voicegame.speech.asr.model import load_model
from voicegame.store.atomic import write_atomically

_NAME = "voicegame.pdf"


def add_arguments(parser: ArgumentParser) -> None:
    summary = f"the PDF to write (default: {_NAME})"
    parser.add_argument("--out", type=Path, default=Path(_NAME), metavar="FILE", help=summary)
    summary = "the size of paper (default: a4)"
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help=summary)
    add_config(parser)


def run(arguments: Namespace) -> int:
    settings = settings_from(arguments)
    # A name that cannot be heard is better found now than after the book is printed.
    knows = load_model(settings.model).knows if settings.picture_pack else None
    pack = load_pack(settings.picture_pack, knows)
    out = _write(arguments.out, make_pdf(pack, arguments.paper))
    print(f"Wrote {out}: the magic board, the spell book and four corner mats.")
    print("Print it on one side of the paper.")
    if blank := [picture.name for picture in pack.pictures if not picture.strokes]:
        print(f"These have no strokes, so draw them in their dotted spaces: {', '.join(blank)}.")
    return 0


def _write(out: Path, pdf: bytes) -> Path:
    try:
        out = out / _NAME if out.is_dir() else out
        if out.exists() and not _may_replace(out):
            raise UserError(f"{out} is already there and is not a PDF. Choose another `--out`.")
        write_atomically(Path(os.path.realpath(out)), pdf)
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror}. Choose another `--out`.") from None
    return out


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.lower() == ".pdf" or file.read(4) in (b"%PDF", b"")
