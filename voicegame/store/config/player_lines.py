"""Changing players in a YAML text that lists them over several lines, each with her comments."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pydantic import ValidationError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from voicegame.store.config.editing import entry, span
from voicegame.store.config.names import has_note
from voicegame.store.config.settings import Player, Settings
from voicegame.store.tree import TreeError, fold, parse

_QUOTES_OR_COMMENT = re.compile(
    r"""(?<![^\s\[{,])(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|((?:^\s*|(?<=\S)\s+)#.*)"""
)
_KEYED = re.compile(r"( *(?:- +)?)(\w[\w -]*?) *:(?=\s|$)")
Pairs = Sequence[tuple[Player | None, Player]]  # each player as she was, and as she is to be


def as_entry(player: Player) -> object:
    """The player as a config lists one: by name alone, where there is no more to say."""
    details = _details(player)
    return details if len(details) > 1 else details["name"]


def with_players(text: str, before: Sequence[Player], after: Pairs) -> Iterator[str]:
    """Ways to write `after` in place of `before`, the one that changes least first."""
    lines = [line.rstrip() for line in text.splitlines()]
    start, end, indent = span([f"{line}\n" for line in lines], "players")
    if end - start < 2 or not _KEYED.match(lines[start]):
        return

    def whole(heading: str, body: list[str]) -> str:
        return "".join(f"{line}\n" for line in [*lines[:start], heading, *body, *lines[end:]])

    places = parse(text).lines
    firsts = [line - 1 for place, line in places.items() if place[:-1] == ("players",)]
    is_dashed = all(lines[at].lstrip().startswith("- ") for at in firsts)
    if after and before and is_dashed and len(set(firsts)) == len(before):
        margin = lines[firsts[0]].partition("-")[0]
        yield whole(lines[start], _edited(lines[:end], start, firsts, before, after, margin))
    heading = f"{indent}players:{'' if after else ' []'}{_comment(lines[start])}"
    yield whole(heading, _listed_anew(lines[start + 1 : end], before, after, f"{indent}  "))


def _edited(
    lines: list[str], start: int, firsts: list[int], before: Sequence[Player], after: Pairs, at: str
) -> list[str]:
    """A list with a dash for each player. The lines of those who do not change stay as typed."""
    above: dict[str, list[str]] = {}
    own: dict[str, list[str]] = {}
    last = start + 1
    for player, (first, following) in zip(before, pairwise([*firsts, len(lines)]), strict=True):
        above[player.name] = lines[last:first]
        last = max(n for n in range(first, following) if _content(lines[n])) + 1
        own[player.name] = lines[first:last]
    body: list[str] = []
    for was, player in after:
        if was:
            body += [*above.pop(was.name), *_rewritten(own[was.name], was, player, at)]
        else:
            body += _block(player, at, [])
    # A comment on a line of its own need not be about the player below it, so it outlasts her.
    return [*(line for left in above.values() for line in left if line), *body]


def _rewritten(own: list[str], was: Player, player: Player, margin: str) -> list[str]:
    if was.model_dump() == player.model_dump():
        return own
    keyed = {fold(found[2]): found for line in own if (found := _KEYED.match(line))}
    if "name" not in keyed or not keyed.keys() <= set(Player.model_fields):
        return _block(player, margin, own)
    details, written = _details(player), []
    for line in own:
        found = _KEYED.match(line)
        if not found or getattr(was, key := fold(found[2])) == getattr(player, key):
            written.append(line)
        elif key in details or _comment(line) or "-" in found[1]:
            value = details.get(key, getattr(player, key))
            pair = entry(found[2], "" if value is None else value)
            written.append(f"{found[1]}{pair}{_comment(line)}")
    column = " " * len(keyed["name"][1])
    return written + [column + entry(key, details[key]) for key in details if key not in keyed]


def _listed_anew(old: list[str], before: Sequence[Player], after: Pairs, margin: str) -> list[str]:
    """Any other layout, as a list with dashes. A comment goes with the last name before it."""
    owned: dict[str | None, list[str]] = {}
    owner = None
    for line in old:
        named = (
            p.name
            for p in before
            if re.search(rf"(?<!\w){re.escape(p.name)}(?!\w)", _content(line))
        )
        owner = [owner, *named][-1]
        owned.setdefault(owner, []).append(line)
    body = [margin + _comment(line).strip() for line in owned.get(None, []) if _comment(line)]
    for was, player in after:
        body += _block(player, margin, owned.get(was.name, []) if was else [])
    return body


def _block(player: Player, margin: str, old: list[str]) -> list[str]:
    """The player's lines, with the comments of her `old` ones."""
    first, *rest = (entry(key, value) for key, value in _details(player).items())
    beside, *below = [*filter(None, map(_comment, old))] or [""]
    beside = beside if beside[:1] != "#" else f"  {beside}"
    name = first if rest else first.removeprefix("name: ")
    return [f"{margin}- {name}{beside}", *(f"{margin}  {each.strip()}" for each in rest + below)]


def _details(player: Player) -> dict[str, object]:
    """What is not as usual. The name is in quotes if it would otherwise be read as another."""
    name = player.name if _reads_back(player.name) else DoubleQuotedScalarString(player.name)
    return player.model_dump(exclude_defaults=True) | {"name": name}


def _reads_back(name: str) -> bool:
    try:
        read = Settings.model_validate(parse(entry("players", [name])).value).players
    except (TreeError, ValidationError):
        return False
    return [each.name for each in read] == [name] and not has_note(name)


def _comment(line: str) -> str:
    """With the spaces before it."""
    return next((found[1] for found in _QUOTES_OR_COMMENT.finditer(line) if found[1]), "")


def _content(line: str) -> str:
    return line.removesuffix(_comment(line)).strip()
