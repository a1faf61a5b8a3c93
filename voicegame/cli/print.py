"""`voicegame print`: the magic board, the spell book and the corner mats."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.cli.options import add_config, settings_from, table_for
from voicegame.errors import UserError
from voicegame.games.printing.pdf import PAPERS, make_pdf
from voicegame.store.atomic import write_atomically

_NAME = "voicegame.pdf"


def add_arguments(parser: ArgumentParser) -> None:
    summary = f"the PDF to write (default: {_NAME})"
    parser.add_argument("--out", type=Path, default=Path(_NAME), metavar="FILE", help=summary)
    summary = "the size of paper (default: a4)"
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help=summary)
    add_config(parser)


def run(arguments: Namespace) -> int:
    pdf, notes = make_pdf(table_for(settings_from(arguments)), arguments.paper)
    out = _write(arguments.out, pdf)
    print(f"Wrote {out}. Print it on one side of the paper.", *notes, sep="\n")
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
