"""What the narrator says about Firefly Dance. It names a colour's corner only when that is lit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from voicegame.api import (
    Event,
    Line,
    Narration,
    Over,
    Topic,
    joined,
    number,
    with_music,
    with_scores,
)
from voicegame.games.firefly import events
from voicegame.games.firefly.board import CARD, TRACK
from voicegame.games.firefly.deeds import Deeds
from voicegame.games.firefly.rules import FLYING, ROLLING, SEEKING, Position, Rules

GEMS_LEFT_TOLD = (1, 3, 10)
WONDERS_AT, GLAD_EVERY = 2, 3  # a face of the die, and a count of her gems: now and then


@dataclass(frozen=True)
class Commentary:
    """Puts events, and the game as it stands, into words."""

    rules: Rules
    narration: Narration
    robot: str | None  # the speaker's own player
    deeds: Deeds

    def on(self, happened: Event) -> list[Line]:
        outputs: list[Line] = getattr(self, f"_{happened.TYPE}")(happened)
        return outputs

    def about(self, topic: Topic) -> list[Line]:
        now, narration = self.rules.now, self.narration
        if topic == "score":
            return [
                *self._scores(),
                *narration.fact("gems left", gems=narration.counted("gems", now.gems), n=now.gems),
            ]
        if topic == "whose turn is it":
            return narration.fact("turn", player=self._called(self.rules.player))
        if topic == "where am i":
            # In name the light, the colour of the space is the answer.
            key = "space alone" if now.naming else "space"
            return narration.fact(key, space=now.space, colour=TRACK[now.space])
        if topic == "what am i looking for":
            return self.task() or narration.talk("nothing wanted")
        return narration.talk("naming rules" if now.naming else "rules")

    def all_lights(self) -> list[Line]:
        corners = self.rules.now.corners.items()
        return [line for corner, colour in corners for line in self._light("lives", corner, colour)]

    def unasked_turn(self) -> list[Line]:
        if self.rules.player == self.robot:
            return self.narration.fact("robot's turn", robot=self._robot)
        return self.narration.fact("turn", player=self.rules.player)

    def task(self) -> list[Line]:
        """What is left to do in this turn."""
        now, player = self.rules.now, self.rules.player
        if now.phase == SEEKING:
            key = "naming" if now.naming else "seeking"
            return self.narration.fact(key, player=player, **self._wanted(len(now.found)))
        if now.phase == FLYING:
            return self.narration.fact("flying", player=player, colour=self.rules.flyer)
        return []

    def taken_back(self, undone: Position, untold: Sequence[dict[str, Any]]) -> list[Line]:
        """What changes for the players, who know nothing of a swap or a gem that was `untold`."""
        now, lines = self.rules.now, []
        corners, scores = dict(undone.corners), dict(undone.scores)
        for cue in reversed(untold):
            if cue["type"] == "swap":
                one, other = cue["corners"]
                corners[one], corners[other] = corners[other], corners[one]
            elif cue["type"] == "award":
                scores[cue["player"]] -= cue["count"]
        moved = [at for at, colour in now.corners.items() if corners[at] != colour]
        if len(moved) == 2:
            lines += self._swap("swapped back", moved)
        elif moved:
            lines += self.narration.fact("all swapped back", "swap")
        if scores != now.scores:
            lines += self._scores()
        return [*lines, *self.task()]

    def _started(self, started: events.DanceStarted) -> list[Line]:
        robot = self.narration.fact("robot", robot=self._robot) if self.robot else []
        return [*robot, *self.narration.talk("started", gems=started.gems)]

    def _placed(self, _: events.Placed) -> list[Line]:
        key = "placed again" if self.rules.now.relightings else "placed"
        return [*self.narration.talk(key), *self.all_lights()]

    def _practised(self, named: events.Practised) -> list[Line]:
        lines = self._light(
            "right" if named.right else "practice miss", named.corner, named.colour, named.hoped
        )
        return [*lines, *(self.narration.talk("practised") if self.rules.phase == ROLLING else ())]

    def _rolled(self, rolled: events.Rolled) -> list[Line]:
        way = "naming" if self.rules.now.naming else "seeking"
        values = {"player": rolled.player, "pips": rolled.face, **self._wanted()}
        cue = {"type": "roll", "face": rolled.face, "space": rolled.space}
        if rolled.face == CARD:
            return _cued(self.narration.fact(f"card, {way}", "card", **values), cue)
        # No question follows the robot's roll, to name what is wanted.
        key = "number, robot" if rolled.player == self.robot else f"number, {way}"
        lines = _cued(self.narration.fact(key, "die", face=number(int(rolled.face)), **values), cue)
        if rolled.player != self.robot:
            return lines
        wonders = rolled.face == WONDERS_AT and not self.narration.is_brief
        return [*lines, *(self.narration.talk("wonders", robot=self._robot) if wonders else ())]

    def _touched(self, touch: events.Touched) -> list[Line]:
        if touch.again and self.rules.now.naming:
            return self.narration.fact("second try", "miss", hoped=touch.hoped)
        key = ("robot " if touch.player == self.robot else "") + (
            "right" if touch.right else "miss"
        )
        lines = self._light(key, touch.corner, touch.colour, touch.hoped, touch.player)
        if touch.player == self.robot:
            return lines
        if touch.again:
            return [*lines, *self.narration.fact("second try")]
        return [*lines, *([] if touch.right else self.narration.talk("no gem"))]

    def _gems(self, won: events.GemsWon) -> list[Line]:
        now, narration = self.rules.now, self.narration
        player, count, left = won.player, won.count, won.left
        total = narration.counted("gems", now.scores[player])
        key = "two gems" if count > 1 else "robot gem" if player == self.robot else "gem"
        lines = narration.fact(key, "gem", player=self._called(player), total=total)
        lines = _cued(lines, {"type": "award", "player": player, "count": count})
        is_watching = self.robot and player != self.robot and self.rules.is_playing(self.robot)
        if (
            is_watching
            and (count > 1 or now.scores[player] % GLAD_EVERY == 1)
            and not self.narration.is_brief
        ):
            lines += narration.talk("glad", robot=self._robot, player=player)
        if left and any(left <= mark < left + count for mark in GEMS_LEFT_TOLD):
            lines += narration.fact("gems left", gems=narration.counted("gems", left), n=left)
        return with_scores(lines, now.scores)

    def _swapped(self, swap: events.Swapped) -> list[Line]:
        return self._swap("swapped", swap.corners)

    def _swap(self, key: str, corners: list[str]) -> list[Line]:
        lines = self.narration.fact(key, "swap", one=corners[0], other=corners[1])
        return _cued(lines, {"type": "swap", "corners": corners}, fleeting=True)

    def _over(self, over: Over) -> list[Line]:
        key = "winner" if len(over.winners) == 1 else "winners"
        if over.winners == [self.robot]:
            key = "robot wins"
        elif self.robot and key == "winner":
            key = "child wins"
        winners = joined([*map(self._called, over.winners)])
        verdict = self.narration.fact(key, "win", winners=winners, robot=self._robot)
        player, colour = self.deeds.last_find
        last = {"player": self._called(player), "colour": colour}
        ending = [] if over.early else self.narration.fact("last gem", **last)
        return [*ending, *self._scores(praised=True), *with_music(verdict, "ending")]

    @property
    def _robot(self) -> str:
        return self._called(self.robot or "")

    def _called(self, player: str) -> str:
        return self.narration.called(player, self.robot)

    def _light(
        self, key: str, corner: str, colour: str, hoped: str = "", player: str = ""
    ) -> list[Line]:
        # The colour that she hoped for was either named by her, or was the one to find.
        by = "said" if self.rules.now.naming or not player else "look for"
        light = {"corner": corner, "colour": colour, "hoped": hoped, "by": by}
        told = self.narration.fact(key, colour, **light, robot=self._robot, player=player)
        told = _cued(told, {"type": "light", **light}, fleeting=True)
        return [Line(sound=corner, fact=True, neutral=key != "lives"), *told]

    def _wanted(self, start: int = 0) -> dict[str, object]:
        """In words, and as the names of pictures."""
        words = sought = self.rules.now.wanted[start:]
        if self.rules.now.naming:
            sought = [self.rules.corner_of(colour) for colour in sought]
            words = [self.narration.text("corner", corner=corner) for corner in sought]
        return {"wanted": joined(words, "then"), "sought": sought}

    def _scores(self, praised: bool = False) -> list[Line]:
        narration, deeds, lines = self.narration, self.deeds, []
        for player, count in self.rules.now.scores.items():
            key = deeds.praise(player) if praised and player != self.robot else "has"
            gems, run = narration.counted("gems", count), deeds.best_run.get(player)
            lines += narration.fact(key, player=self._called(player), gems=gems, run=run, n=count)
        return lines


def _cued(lines: list[Line], cue: dict[str, Any], fleeting: bool = False) -> list[Line]:
    """The facts among these, with what the page does as each is told."""
    return [replace(line, cue=cue, fleeting=fleeting) if line.fact else line for line in lines]
