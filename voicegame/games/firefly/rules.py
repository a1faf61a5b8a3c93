"""The rules of Firefly Dance."""

from dataclasses import dataclass, field

from voicegame.api import ANY, OVER, Chance, Rulebook, move, require
from voicegame.games.firefly.board import CARD, COLOURS, CORNERS, DECK, DIE, SECOND_TRIES, TRACK
from voicegame.games.firefly.events import GemsWon, Placed, Practised, Rolled, Swapped, Touched

ROLLING, PRACTISING, SEEKING, FLYING = "rolling", "practising", "seeking", "flying"
MOST_RELIGHTINGS = 2  # for newcomers; more would make joining a way to peek

# fmt: off
TRANSITIONS = [
    move("practise", ROLLING, PRACTISING, before="start_practice"),
    move("recall", PRACTISING, PRACTISING, conditions="more_to_practise", before="mark_practice"),
    move("recall", PRACTISING, ROLLING, before="mark_practice"),
    move("roll", PRACTISING, SEEKING, before="throw_die"),
    move("roll", ROLLING, SEEKING, before="throw_die"),

    move("touch", SEEKING, SEEKING, conditions="may_try_again", before=["light", "forgive"]),
    move("touch", SEEKING, ROLLING, unless="matches", before=["light", "pass_turn"]),
    move("touch", SEEKING, SEEKING, conditions="more_wanted", before=["light", "keep_found"]),
    move("touch", SEEKING, OVER, conditions="takes_last_gem",
         before=["light", "keep_found", "award_gems", "finish"]),
    move("touch", SEEKING, FLYING, before=["light", "keep_found", "award_gems"]),

    move("send_first", FLYING, FLYING, before="reorder_flight"),
    move("swap", FLYING, FLYING, conditions="more_to_fly", before="exchange"),
    move("swap", FLYING, ROLLING, before=["exchange", "pass_turn"]),

    move("drop_turn", FLYING, ROLLING, before=["fly_for_her", "pass_turn"]),
    move("drop_turn", ANY, ROLLING, before="pass_turn"),
]
# fmt: on


@dataclass
class Position:
    """A game of Firefly Dance as it stands."""

    players: list[str]
    scores: dict[str, int]
    gems: int  # left in the pile
    corners: dict[str, str]  # the colour at each
    chance: Chance
    little_ones: list[str] = field(default_factory=list)
    naming: bool = False  # name the light: a touch gives a colour, not a corner
    phase: str = ROLLING
    turn: int = 0
    space: int = 0
    has_rolled: bool = False
    deck: list[tuple[str, ...]] = field(default_factory=list)
    wanted: list[str] = field(default_factory=list)
    found: list[str] = field(default_factory=list)  # this turn's, until each has flown
    missed: str | None = None  # the answer just forgiven
    second_tries: int = 0
    to_practise: list[str] = field(default_factory=list)
    relightings: int = 0


def set_up(players: list[str], gems: int, chance: Chance) -> Position:
    corners = dict(zip(CORNERS, chance.shuffled("corners", COLOURS), strict=True))
    return Position(players, dict.fromkeys(players, 0), gems, corners, chance)


class Rules(Rulebook[Position]):
    """The moves of Firefly Dance, with the conditions and actions that its table names."""

    TRANSITIONS = TRANSITIONS
    ROBOT_KEEPS_COMPANY = True

    # The machine fills in these triggers.
    def practise(self) -> None: ...
    def recall(self, colour: str) -> None: ...
    def roll(self) -> None: ...
    def touch(self, answer: str) -> None: ...
    def send_first(self, colour: str) -> None: ...
    def swap(self, corner: str) -> None: ...

    @property
    def sought(self) -> str:
        return self.now.wanted[len(self.now.found)]

    @property
    def flyer(self) -> str:
        return self.now.found[0]

    @property
    def prize(self) -> int:
        return min(2 if len(self.now.wanted) > 1 else 1, self.now.gems)

    def corner_of(self, colour: str) -> str:
        return next(corner for corner, here in self.now.corners.items() if here == colour)

    def answer_for(self, colour: str) -> str:
        return colour if self.now.naming else self.corner_of(colour)

    def touchable(self) -> list[str]:
        lit = {self.now.missed, *map(self.answer_for, self.now.found)}
        return [answer for answer in (COLOURS if self.now.naming else CORNERS) if answer not in lit]

    def landings(self) -> list[str]:
        return [corner for corner in CORNERS if corner != self.corner_of(self.flyer)]

    def start_practice(self) -> None:
        require(not self.now.has_rolled, "practice ends at the first roll")
        self.now.to_practise = self.now.chance.shuffled("practice", CORNERS)

    def keep_hidden(self) -> None:
        """A first roll that is taken back must not let them look at the fireflies again."""
        self.now.has_rolled, self.now.to_practise = True, []
        if self.phase == PRACTISING:
            self.phase = ROLLING

    def mark_practice(self, colour: str) -> None:
        corner = self.now.to_practise.pop(0)
        here = self.now.corners[corner]
        self.emit(Practised(corner, here, right=colour == here, hoped=colour))

    def more_to_practise(self, _: str) -> bool:
        return len(self.now.to_practise) > 1

    def throw_die(self) -> None:
        now = self.now
        face = now.chance.pick("die", DIE)
        if face == CARD:
            now.deck = now.deck or now.chance.shuffled("deck", DECK)
            now.wanted = list(now.deck.pop(0))
        else:
            now.space = (now.space + int(face)) % len(TRACK)
            now.wanted = [TRACK[now.space]]
        now.has_rolled, now.found, now.missed = True, [], None
        now.second_tries = SECOND_TRIES if self.player in now.little_ones else 0
        self.emit(Rolled(self.player, face, now.space, [*now.wanted]))

    def light(self, answer: str) -> None:
        require(answer in self.touchable(), f"{answer} cannot be touched now")
        corner = self.corner_of(self.sought) if self.now.naming else answer
        right, again = self.matches(answer), self.may_try_again(answer)
        hoped = answer if self.now.naming else self.sought
        self.emit(Touched(corner, self.now.corners[corner], right, again, self.player, hoped))

    def matches(self, answer: str) -> bool:
        return answer == self.answer_for(self.sought)

    def may_try_again(self, answer: str) -> bool:
        return self.now.second_tries > 0 and not self.matches(answer)

    def forgive(self, answer: str) -> None:
        self.now.second_tries -= 1
        self.now.missed = answer

    def keep_found(self, _: str) -> None:
        self.now.found.append(self.sought)
        self.now.missed = None

    def more_wanted(self, _: str) -> bool:
        return len(self.now.found) + 1 < len(self.now.wanted)

    def award_gems(self, _: str) -> None:
        count = self.prize
        self.now.gems -= count
        self.now.scores[self.player] += count
        self.emit(GemsWon(self.player, count, left=self.now.gems))

    def takes_last_gem(self, _: str) -> bool:
        return self.prize == self.now.gems

    def finish(self, _: str) -> None:
        self.declare_winners(self.now.scores)

    def reorder_flight(self, colour: str) -> None:
        require(colour in self.now.found, f"{colour} is not waiting to fly")
        self.now.found.sort(key=lambda waiting: waiting != colour)

    def exchange(self, corner: str) -> None:
        require(corner in self.landings(), f"the firefly cannot fly to {corner}")
        corners, start = self.now.corners, self.corner_of(self.flyer)
        moved = corners[start], corners[corner]
        corners[corner], corners[start] = moved
        self.now.found = [colour for colour in self.now.found if colour not in moved]
        self.emit(Swapped([start, corner]))

    def fly_for_her(self, _: str) -> None:
        while self.now.found:
            self.exchange(self.now.chance.pick("owed swap", self.landings()))

    def deal_in(self, newcomer: str) -> None:
        self.now.scores[newcomer] = 0

    def brief_newcomers(self) -> None:
        if self.now.relightings < MOST_RELIGHTINGS:
            self.now.relightings += 1
            self.emit(Placed(dict(self.now.corners)))

    def more_to_fly(self, corner: str) -> bool:
        return any(self.corner_of(colour) != corner for colour in self.now.found[1:])
