"""Telling the drawer the picture, and nobody else."""

from dataclasses import replace

from voicegame.api import Line, Only
from voicegame.games.fairy.pictures.spellbook import spell_places
from voicegame.games.fairy.state import Context

WHISPER, BOOK, EARPIECE, SCREEN = "whisper", "book", "earpiece", "screen"


def way(context: Context) -> str:
    """The chosen way, or a whisper where that way cannot work."""
    chosen = context.settings.secret
    if context.table.devices.silent:
        return SCREEN
    cannot_hear = context.seat(context.rules.player).deaf or not context.table.settings.voice_volume
    if (cannot_hear or context.state.robot) and can_use_screen(context):
        return SCREEN
    unusable = {BOOK: _needs_strokes(context), EARPIECE: not context.table.has_earpiece}
    unusable[SCREEN] = not can_use_screen(context)
    return WHISPER if unusable.get(chosen) else chosen


def can_use_screen(context: Context) -> bool:
    return context.table.devices.screen and not context.is_blind(context.rules.player)


def tell(context: Context) -> list[Line]:
    narration, picture = context.narration, context.picture
    if way(context) == SCREEN:
        return narration.fact("hold the card", player=context.rules.player)
    if way(context) == BOOK:
        spell = context.steady_chance().pick("spell", spell_places(context.pack)[picture.name])
        return narration.fact("spell", page=spell.page, symbol=spell.symbol)
    lines = narration.fact(
        "secret, clues" if context.gives_clues else "secret", picture=picture.spoken
    )
    needs_help = _needs_strokes(context) or context.seat(context.rules.player).little_one
    if needs_help and not context.gives_clues:
        lines += [Line(stroke, fact=True) for stroke in picture.telling]
    drawer = Only(context.rules.player)
    lines = [replace(line, audience=drawer, earpiece=way(context) == EARPIECE) for line in lines]
    if way(context) == WHISPER and not context.state.robot:
        present = (seat.name for seat in context.rules.roster.present)
        others = [name for name in present if name != context.rules.player]
        many = "" if len(others) > 1 else ", one"
        warning = narration.fact(f"cover ears{many}", "hush", player=others[0], others=others)
        ending = narration.fact(f"uncover ears{many}", "chime", player=others[0], others=others)
        lines = [*(replace(line, warns=True) for line in warning), *lines, *ending]
    return [replace(line, repeatable=False) for line in lines]


def count_down_again(context: Context) -> None:
    """Someone has overheard, so the short warning may not have left them enough time."""
    for key in ("cover ears", "cover ears, one"):
        context.narration.unlearn(key)


def _needs_strokes(context: Context) -> bool:
    return context.state.round.coaching or context.is_blind(context.rules.player)
