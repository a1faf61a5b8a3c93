"""Telling the drawer the picture, and nobody else."""

from dataclasses import replace

from voicegame.engine.question import Line
from voicegame.games.fairy.pictures.spellbook import spell_places
from voicegame.games.fairy.state import View

WHISPER, BOOK, EARPIECE = "whisper", "book", "earpiece"


def way(view: View) -> str:
    """The chosen way, or a whisper where that way cannot work."""
    chosen = view.table.settings.secret
    unusable = {BOOK: _needs_strokes(view), EARPIECE: not view.table.has_earpiece}
    return WHISPER if unusable.get(chosen) else chosen


def tell(view: View) -> list[Line]:
    words, picture = view.words, view.picture
    if way(view) == BOOK:
        spell = view.steady_chance().pick("spell", spell_places(view.pack)[picture.name])
        return words.fact("spell", page=spell.page, symbol=spell.symbol)
    lines = words.fact("secret", picture=picture.spoken)
    if _needs_strokes(view):
        lines += [Line(stroke, fact=True) for stroke in picture.telling]
    lines = [replace(line, secret=True, earpiece=way(view) == EARPIECE) for line in lines]
    if way(view) == WHISPER and not view.state.robot:
        lines = [*words.fact("cover ears", "hush"), *lines, *words.fact("uncover ears", "chime")]
    return [replace(line, repeatable=False) for line in lines]


def _needs_strokes(view: View) -> bool:
    return view.state.round.coaching or view.is_blind(view.rules.player)
