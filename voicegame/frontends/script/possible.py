"""What an event can hold, so that an expectation which could never match is refused."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from voicegame.engine.catalogue import games
from voicegame.engine.events import EVENTS, Event
from voicegame.engine.narration import WORDS
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.phrases.phrasebook import Phrasebook
from voicegame.engine.rulebook import SAME, Rulebook
from voicegame.engine.setup.seating import possible_seats
from voicegame.engine.table import Table, robot_name
from voicegame.frontends.script.expectation import NO, NULL, YES, folded
from voicegame.frontends.script.schema import Script
from voicegame.games.fairy import deck
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.fairy.settings import FairySettings
from voicegame.games.firefly import board
from voicegame.store.tree import Place
from voicegame.store.values import did_you_mean

# A test plays every game, and fails if these two differ from what happens.
QUESTIONS = (
    *("wake", "resume", "game", "players", "animal", "confirm", "paused", "again"),
    *("same", "whom", "forget"),
    *("length", "roll", "practice", "touch", "light", "swap"),
    *("fairy", "starter", "ready", "start", "done", "guess", "who"),
    *("steal_player", "steal_place", "steal_picture"),
)
STATE = {
    **dict.fromkeys(("game", "phase"), str),
    **dict.fromkeys(("player", "card", "kind"), str | None),
    **dict.fromkeys(("players", "wanted", "found", "removed", "answers"), list[str]),
    **dict.fromkeys(("gems", "space", "pile"), int),
    "scores": dict[str, int],
    "corners": dict[str, str],
    "circles": dict[str, list[str | None]],
}
# For a field that is a mapping, the fields whose values its keys and its values can have.
_MAPPINGS = {
    "scores": ("owner", ""),
    "corners": ("corner", "colour"),
    "circles": ("owner", "card"),
    "choices": ("answer", ""),
}
_LIKE = {
    "corners": "corner",
    "from": "owner",
    "from_place": "place",
    "picture": "card",
    "removed": "card",
    "players": "player",
    "winners": "owner",
    "answers": "answer",
    **dict.fromkeys(("wanted", "found"), "colour"),
}
_UNLISTED_ANSWERS = "yes no buzz already lit empty cards"  # these have no phrases of their own

Fault = tuple[Place, str]


class Possibilities:
    """The fields and values that the events of one script can have.

    Fields and their types come from the event classes. Values are known for the built-in games.
    """

    def __init__(self, script: Script) -> None:
        self._script = script
        self._table = Table(script.settings, knows=lambda _: True)
        self._games = [games()[script.game]] if script.game else list(games().values())
        expected = [step.expect for step in script.steps if step.expect]
        if any(folded(pattern.get("id")) == "game" for pattern in expected):  # another is chosen
            self._games = list(games().values())
        self._built_in = all(game.__module__.startswith("voicegame.") for game in self._games)

    def faults(self, pattern: Mapping[str, object]) -> Iterator[Fault]:
        """Each part of `pattern` that no event could match, with its place in the pattern."""
        own = [kind for game in self._games for kind in game.EVENTS]
        kinds = [kind for kind in (*EVENTS, *own) if pattern["type"] == kind.TYPE]
        if not kinds or pattern["type"] == "fault":
            where = self._script.game if not kinds else "a script"
            yield (), f"`{pattern['type']}` never happens in {where}. Expect another event"
        fields = {name: hint for kind in kinds for name, hint in _fields(kind).items()}
        given = {name: value for name, value in pattern.items() if name != "type"}
        yield from self._in_fields(str(pattern["type"]), given, fields)

    def _in_fields(
        self, whose: str, given: Mapping[str, object], fields: Mapping[str, Any]
    ) -> Iterator[Fault]:
        for name, value in given.items():
            if name not in fields:
                yield (name,), f"`{whose}` has no `{name}`. {did_you_mean(name, fields)}"
            elif name == "state" and isinstance(value, dict) and self._built_in:
                for place, cause in self._in_fields(name, value, STATE):
                    yield (name, *place), cause
            else:
                for cause in self._in_value(name, value, fields[name]):
                    yield (name,), f"`{name}`: {cause}"

    def _in_value(self, name: str, value: object, hint: Any) -> Iterator[str]:
        if hint is Any:
            return
        if get_origin(hint) is dict:
            if not isinstance(value, dict):
                yield "this is a mapping. Write it like {name: value}"
                return
            of_keys, of_values = _MAPPINGS.get(name, ("", ""))
            for key, each in value.items():
                yield from self._in_value(of_keys, key, str)
                yield from self._in_value(of_values, each, get_args(hint)[1])
        elif get_origin(hint) is list and not isinstance(value, dict):
            for item in value if isinstance(value, list) else str(value).split(","):
                yield from self._in_value(name, item, get_args(hint)[0])
        elif isinstance(value, dict | list):
            yield "this has the wrong shape. See the events in docs/reference.md"
        elif cure := self._cure(_LIKE.get(name, name), folded(value), hint):
            yield f"this is never `{str(value).strip()}`. {cure}"

    def _cure(self, name: str, value: str, hint: Any) -> str | None:
        types = get_args(hint) if isinstance(hint, UnionType) else (hint,)
        if NoneType in types and value in NULL:
            return None
        if bool in types:
            return None if value in (*YES, *NO) else "Write yes or no"
        if self._built_in and name == "answer":
            unknown = [word for word in _words(value) if word not in self._answer_words]
            return did_you_mean(value, self._answers) if unknown else None
        if self._built_in and (known := self._values(name)):
            return None if value in map(folded, known) else did_you_mean(value, known)
        if types[0] is int and str not in types and not re.fullmatch(r"0|-?[1-9]\d*", value):
            return "Write a whole number"
        return None

    def _values(self, name: str) -> Collection[str]:
        if name == "card":
            return [*self._pictures, deck.GOBLIN]
        return {
            "id": QUESTIONS,
            "phase": _phases(Rulebook),
            "via": ("voice", "wand"),
            "game": list(games()),
            "player": self._players,
            "owner": [*self._players, deck.FAIRY, deck.GOBLIN],
            "colour": board.COLOURS,
            "corner": board.CORNERS,
            "track": list(dict.fromkeys(board.TRACK)),
            "face": list(dict.fromkeys(map(str, board.DIE))),
            "space": list(map(str, range(len(board.TRACK)))),
            "count": list(dict.fromkeys(map(str, range(1, max(board.GEMS.values()) + 1)))),
            "kind": (deck.AIR, deck.BACK, deck.GOBLIN, deck.REWARD),
            "place": list(map(str, range(1, deck.CIRCLE + 1))),
        }.get(name, ())

    @cached_property
    def _players(self) -> list[str]:
        seats = possible_seats(self._table)
        if len(self._games) == 1 and self._script.players:  # then nobody is asked who plays
            seats = seats[: self._script.players]
        robots = [robot_name([seat]) for seat in seats]
        return list(dict.fromkeys([*(seat.name for seat in seats), *robots]))

    @cached_property
    def _pictures(self) -> list[str]:
        pack = load_pack(self._script.settings.section(FairySettings).picture_pack)
        return [picture.name for picture in pack.pictures]

    @cached_property
    def _answers(self) -> list[str]:
        files = {WORDS, *(game.WORDS for game in self._games)}
        answers = [key for path in sorted(files) for key in Phrasebook(path).entries]
        answers += [phrase for game in self._games for phrase in game.every_phrase(self._table)]
        answers += [command.answer for command in any_time_commands()]
        return [*answers, *self._players, *map(str, range(1, 9))]

    @cached_property
    def _answer_words(self) -> set[str]:
        """Answers are checked word by word, as some are put together, like `blue first`."""
        return set(_words(folded(" ".join([*self._answers, _UNLISTED_ANSWERS]))))


def _phases(rules: type[Rulebook[Any]]) -> list[str]:
    """Those of these rules, and of all that extend them."""
    own = {move["dest"] for move in getattr(rules, "TRANSITIONS", ())} - {SAME}
    return sorted(own.union(*map(_phases, rules.__subclasses__())))


def _words(text: str) -> list[str]:
    return text.replace("?", "").split()


def _fields(kind: type[Event]) -> dict[str, Any]:
    """The fields of an event class and of those that extend it, by their names in JSON."""
    hints = get_type_hints(kind)
    fields = {name.rstrip("_"): hint for name, hint in hints.items() if not name.isupper()}
    for extended in kind.__subclasses__():
        fields |= _fields(extended) if extended.TYPE == kind.TYPE else {}
    return fields
