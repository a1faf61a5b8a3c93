"""What an event can hold, so that an expectation which could never match is refused."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from voicegame.engine.catalogue import GameType, games
from voicegame.engine.events import EVENTS, Event, Vocabulary
from voicegame.engine.narration import WORDS
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.phrases.evening import JOIN, in_game
from voicegame.engine.phrases.matcher import match
from voicegame.engine.phrases.phrasebook import Phrasebook
from voicegame.engine.rulebook import SAME, Rulebook
from voicegame.engine.setup.seating import possible_seats
from voicegame.engine.table import Seat, Table, robot_name
from voicegame.errors import UserError
from voicegame.frontends.script.expectation import NO, NULL, YES, folded
from voicegame.frontends.script.schema import Script
from voicegame.store.tree import Place
from voicegame.store.values import did_you_mean

# The engine's own. A test fails if these two, with the games', differ from what happens.
QUESTIONS = (
    *("wake", "resume", "game", "players", "animal", "confirm", "paused", "again"),
    *("same", "whom", "forget"),
)
STATE = {
    **dict.fromkeys(("game", "phase"), str),
    **dict.fromkeys(("players", "answers", "away"), list[str]),
    "player": str | None,
    "scores": dict[str, int],
}
_PLAYER_FIELDS = ("player", "players", "scores", "winners", "away", "last_player")
_ANSWERS = ("answer", "answers", "choices")  # the fields that hold them

Fault = tuple[Place, str]
Values = dict[str, list[str]]


class Possibilities:
    """The fields and values that the events of one script can have.

    Fields and their types come from the event classes, and values from the games' vocabularies.
    """

    def __init__(self, script: Script) -> None:
        self._script = script
        self._table = Table(script.settings, knows=lambda _: True)
        self._games = [games()[script.game]] if script.game else list(games().values())
        expected = [step.expect for step in script.steps if step.expect]
        if any(folded(pattern.get("id")) == "game" for pattern in expected):  # another is chosen
            self._games = list(games().values())
        self._vocabularies = dict(self._read_vocabularies())
        every = self._vocabularies.values()
        self.questions = [*QUESTIONS, *(name for each in every for name in each.questions)]
        self.state = STATE | {name: hint for each in every for name, hint in each.standing.items()}

    def faults(self, pattern: Mapping[str, object]) -> Iterator[Fault]:
        """Each part of `pattern` that no event could match, with its place in the pattern."""
        own = [(game, kind) for game in self._games for kind in game.EVENTS]
        own = [(game, kind) for game, kind in own if pattern["type"] == kind.TYPE]
        kinds = [*(kind for kind in EVENTS if pattern["type"] == kind.TYPE), *(k for _, k in own)]
        if not kinds or pattern["type"] == "fault":
            where = self._script.game if not kinds else "a script"
            yield (), f"`{pattern['type']}` never happens in {where}. Expect another event"
        fields = {name: hint for kind in kinds for name, hint in _fields(kind).items()}
        given = {name: value for name, value in pattern.items() if name != "type"}
        known = self._values([game for game, _ in own] or self._games)
        yield from self._in_fields(str(pattern["type"]), given, fields, known)

    def _read_vocabularies(self) -> Iterator[tuple[GameType, Vocabulary]]:
        for game in games().values():
            try:
                if vocabulary := game.vocabulary(self._table, self._players):
                    yield game, vocabulary
            except UserError:  # a bad file, which matters only to a game that is played
                if game in self._games:
                    raise

    def _values(self, of_games: list[GameType]) -> Values:
        """By field. None are known if one of the games gives no vocabulary."""
        if not all(game in self._vocabularies for game in of_games):
            return {}
        known = {
            "id": [*self.questions],
            "phase": _phases(Rulebook),
            "via": ["voice", "wand"],
            "game": list(games()),
            **{name: [*self._players] for name in _PLAYER_FIELDS},
        }
        for game in of_games:
            for name, values in self._vocabularies[game].values.items():
                known[name] = list(dict.fromkeys([*known.get(name, ()), *map(str, values)]))
        return known

    def _in_fields(
        self, whose: str, given: Mapping[str, object], fields: Mapping[str, Any], known: Values
    ) -> Iterator[Fault]:
        for name, value in given.items():
            if name not in fields:
                yield (name,), f"`{whose}` has no `{name}`. {did_you_mean(name, fields)}"
            elif name == "state" and isinstance(value, dict) and known:
                for place, cause in self._in_fields(name, value, self.state, known):
                    yield (name, *place), cause
            else:
                for cause in self._in_value(name, value, fields[name], known):
                    yield (name,), f"`{name}`: {cause}"

    def _in_value(self, name: str, value: object, hint: Any, known: Values) -> Iterator[str]:
        if hint is Any:
            return
        if get_origin(hint) is dict:
            if not isinstance(value, dict):
                yield "this is a mapping. Write it like {name: value}"
                return
            for key, each in value.items():
                yield from self._in_value(name, key, str, known)
                yield from self._in_value(f"{name} values", each, get_args(hint)[1], known)
        elif get_origin(hint) is list and not isinstance(value, dict):
            for item in value if isinstance(value, list) else str(value).split(","):
                yield from self._in_value(name, item, get_args(hint)[0], known)
        elif isinstance(value, dict | list):
            yield "this has the wrong shape. See the events in docs/reference.md"
        elif cure := self._cure(name, folded(value), hint, known):
            yield f"this is never `{str(value).strip()}`. {cure}"

    def _cure(self, name: str, value: str, hint: Any, known: Values) -> str | None:
        types = get_args(hint) if isinstance(hint, UnionType) else (hint,)
        if NoneType in types and value in NULL:
            return None
        if bool in types:
            return None if value in (*YES, *NO) else "Write yes or no"
        if known and name in _ANSWERS:
            unknown = [word for word in _words(value) if word not in self._answer_words]
            return did_you_mean(value, self._answers) if unknown else None
        if values := known.get(name):
            return None if value in map(folded, values) else did_you_mean(value, values)
        if types[0] is int and str not in types and not re.fullmatch(r"0|-?[1-9]\d*", value):
            return "Write a whole number"
        return None

    @cached_property
    def _players(self) -> list[str]:
        seats = possible_seats(self._table)
        if len(self._games) == 1 and self._script.players and not self._has_join(seats):
            seats = seats[: self._script.players]  # nobody is asked who plays
        robots = [robot_name([seat]) for seat in seats]
        return list(dict.fromkeys([*(seat.name for seat in seats), *robots]))

    def _has_join(self, seats: list[Seat]) -> bool:
        steps, commands = self._script.steps, in_game((), tuple(seats))
        said = (match(step.say, commands) for step in steps if step.say)
        is_expected = any(step.expect and step.expect["type"] == "joined" for step in steps)
        return is_expected or any(found and found.answer == JOIN for found in said)

    @cached_property
    def _answers(self) -> list[str]:
        paths = sorted({WORDS, *(game.WORDS for game in self._games)})
        answers = ["yes", "no", *(key for path in paths for key in Phrasebook(path).entries)]
        answers += [answer for each in self._vocabularies.values() for answer in each.answers]
        answers += [phrase for game in self._games for phrase in game.every_phrase(self._table)]
        answers += [command.answer for command in any_time_commands()]
        return [*answers, *self._players, *map(str, range(1, 9))]

    @cached_property
    def _answer_words(self) -> set[str]:
        """Answers are checked word by word, as some are put together, like `blue first`."""
        return set(_words(folded(" ".join(self._answers))))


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
