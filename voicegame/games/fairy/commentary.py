"""What the narrator says about Princess Magic Fairy. It never names the card in hand."""

from dataclasses import replace

from voicegame.api import Event, Line, Over, Topic, joined, number, with_music, with_scores
from voicegame.games.fairy.deck import BACK, CIRCLE, FAIRY, GOBLIN, REWARD
from voicegame.games.fairy.events import Clued, Drawn, Guessed, Laid, Removed, Stolen, Turned
from voicegame.games.fairy.rules import DRAWING, GUESSING, PEEKING
from voicegame.games.fairy.state import Context

STROKE = (("speaker", "start"), ("slate", ""))


class Commentary(Context):
    """What is said in both ways of playing."""

    def on(self, happened: Event) -> list[Line]:
        outputs: list[Line] = getattr(self, f"_{happened.TYPE}")(happened)
        return outputs

    def about(self, topic: Topic) -> list[Line]:
        if topic == "score":
            return self._scores()
        if topic == "how do we play":
            return self._rules()
        if topic == "where am i":
            pile = self.narration.counted("cards", len(self.rules.now.pile))
            return [
                *self._scores(),
                *self.narration.fact("pile", cards=pile, n=len(self.rules.now.pile)),
            ]
        turn = self.narration.fact("turn", player=self.called(self.rules.player))
        if self.rules.phase in (PEEKING, DRAWING, GUESSING):
            turn += self.who_guesses()
        return turn

    def who_guesses(self) -> list[Line]:
        guessers = joined([*map(self.called, self.rules.guessers())])
        return self.narration.fact("guessers", players=guessers)

    def how_to_draw(self) -> list[Line]:
        values = {"player": self.rules.player, "next": self.rules.next_player, **self.roles}
        if self.state.robot:
            return []
        if self.rules.card.kind == BACK:
            return _large(self.narration.fact("draw on back", **values))
        if feeling := self.guessers_by("felt"):
            key = "draw on hand" if len(feeling) == 1 else "draw on hands"
            watching = self.narration.fact("others watch") if self.guessers_by("seen") else []
            told = self.narration.fact(key, guessers=joined(feeling), **values)
            return [*_large(told), *watching]
        return _large(self.narration.fact("draw in air", **values))

    def stroke(self, index: int) -> Line:
        picture = self.picture
        path = picture.strokes[index] if picture.strokes else ()
        return Line(picture.telling[index], fact=True, stroke=path, strip=STROKE)

    def _drawn(self, drawn: Drawn) -> list[Line]:
        narration, player = self.narration, self.called(drawn.player)
        if drawn.kind == REWARD:
            return narration.fact("reward", "card", player=player)
        if drawn.kind == GOBLIN:
            return _large(narration.fact("goblin", "goblin", player=player))
        return narration.fact("drawn", "card", player=player)

    def _removed(self, removed: Removed) -> list[Line]:
        picture = self.spoken(removed.card)
        return _large(self.narration.fact("removed", picture=picture, card=removed.card))

    def _count(self, owner: str) -> str:
        return self.narration.counted("cards", len(self.rules.now.circles[owner]))

    def _scores(self) -> list[Line]:
        return [line for owner in self.rules.now.circles for line in self._has(owner)]

    def _has(self, owner: str) -> list[Line]:
        values = {"who": owner, "n": self.rules.scores()[owner], "cards": self._count(owner)}
        return self.narration.fact("has", owner=self._owner(owner), **values)

    def _praise(self) -> list[Line]:
        """Something true and good about each child's play."""
        lines = []
        for seat in self.state.seats:
            deed, card = self.state.deeds.get(seat.name, ("tried", GOBLIN))
            lines += self.narration.talk(deed, player=seat.name, picture=self.spoken(card))
        return lines

    def _owner(self, owner: str) -> str:
        return owner

    def _rules(self) -> list[Line]:
        return self.narration.talk("rules alone" if self.state.robot else "rules")


class TogetherCommentary(Commentary):
    """What is said when all play together."""

    def _started(self, _: Event) -> list[Line]:
        alone = self.narration.fact("robot", robot=self._robot) if self.state.robot else []
        return [*self.narration.talk("started", team=self.rules.now.players), *alone]

    def _clued(self, clued: Clued) -> list[Line]:
        values = {"robot": self._robot, "picture": self.spoken(clued.guess), "guess": clued.guess}
        lines = self.narration.fact("try", **values)
        key = "one more guess" if clued.guesses_left == 1 else "not that"
        is_settled = clued.right or not clued.guesses_left
        return [*lines, *([] if is_settled else self.narration.fact(key, "miss", **values))]

    @property
    def _robot(self) -> str:
        return self.called(self.state.robot or "")

    def _guessed(self, guessed: Guessed) -> list[Line]:
        card = self.rules.now.told[-1]
        values = {"picture": self.spoken(card), "card": card, "guess": guessed.picture}
        values["player"] = guessed.player or "family"
        if guessed.right:
            lines = _large(self.narration.fact("right", "right", **values))
            if not self.state.robot or self.narration.is_brief:
                return lines
            key = "robot got it" if guessed.player == self.state.robot else "glad"
            return [*lines, *self.narration.talk(key, robot=self._robot)]
        if guessed.picture is None:
            return _large(self.narration.fact("it was", "miss", **values))
        said = self.spoken(guessed.picture)
        return _large(self.narration.fact("wrong", "miss", said=said, **values))

    def _laid(self, laid: Laid) -> list[Line]:
        owner = laid.owner
        told = self.narration.fact(f"to {owner}", cards=self._count(owner), card=_face(laid.card))
        return with_scores(_large(told, laid), self.rules.scores())

    def _over(self, over: Over) -> list[Line]:
        narration, won = self.narration, over.winners == [FAIRY]
        key = "won alone" if self.state.robot else "won"
        key, sound = (key, "win") if won else ("lost", "goblin")
        if over.early:
            key = "won early" if won else "lost early"
            key = "tied early" if len(set(over.scores.values())) == 1 else key
        verdict = narration.fact(key, sound, robot=self._robot, team=self.rules.now.players)
        verdict = [*self._scores(), *verdict] if over.early else verdict
        return [*with_music(verdict, "ending"), *self._praise()]

    def _owner(self, owner: str) -> str:
        return self.narration.text(f"{owner} circle")


class ContestCommentary(Commentary):
    """What is said in the contest."""

    def _started(self, _: Event) -> list[Line]:
        return self.narration.talk("contest started")

    def _guessed(self, guessed: Guessed) -> list[Line]:
        player = guessed.player
        if guessed.picture is None:
            return self.narration.fact("gave up", player=player)
        key, sound = ("got it", "right") if guessed.right else ("missed", "miss")
        values = {"said": self.spoken(guessed.picture), "guess": guessed.picture}
        return _large(self.narration.fact(key, sound, player=player, **values), fleeting=True)

    def _turned(self, turned: Turned) -> list[Line]:
        return _large(self.narration.fact("turned", **self._place(turned)), turned, fleeting=True)

    def _laid(self, laid: Laid) -> list[Line]:
        rules = self.rules
        # Places are filled in order, so a new card's place is the count too.
        victim = laid.from_ if isinstance(laid, Stolen) else None
        told = self.narration.fact("laid", victim=victim, **self._place(laid))
        told = _large(told, laid, fleeting=True)
        if self.table.settings.narration_only or laid.place != rules.scores()[laid.owner]:
            told += self._has(laid.owner)
        is_last = laid.card == rules.now.told[-1]
        return with_scores(told, rules.scores()) if is_last else told

    def _removed(self, removed: Removed) -> list[Line]:
        if removed.card == GOBLIN:
            return self.narration.fact("goblin leaves")
        return super()._removed(removed)

    def _over(self, over: Over) -> list[Line]:
        narration, winners = self.narration, over.winners
        why = "circle closed" if CIRCLE in over.scores.values() else "pile empty"
        key = "winner" if len(winners) == 1 else "winners"
        verdict = with_music(narration.fact(key, "win", winners=joined(winners)), "ending")
        return [
            *([] if over.early else narration.fact(why)),
            *self._scores(),
            *verdict,
            *self._praise(),
        ]

    def _place(self, card: Laid | Turned) -> dict[str, object]:
        words = {"picture": self.spoken(card.card), "place": number(card.place)}
        return {
            **words,
            "owner": card.owner,
            "card": _face(card.card),
            "spot": f"place {card.place}",
        }

    def _rules(self) -> list[Line]:
        return self.narration.talk("contest rules")


def _face(card: str) -> str:
    """Its picture in a strip, where the goblin's card must not be taken for the goblin."""
    return "goblin card" if card == GOBLIN else card


def _large(
    lines: list[Line], at: Laid | Turned | None = None, fleeting: bool = False
) -> list[Line]:
    """The facts among these, to be shown over the magic board, with a card face up in its place."""
    cue = {"type": "large", "at": at and {"owner": at.owner, "place": at.place, "card": at.card}}
    return [replace(line, cue=cue, fleeting=fleeting) if line.fact else line for line in lines]
