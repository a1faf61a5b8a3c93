"""What the narrator says about Princess Magic Fairy. It never names the card in hand."""

from dataclasses import dataclass

from voicegame.engine.events import Event, Over
from voicegame.engine.question import Line
from voicegame.engine.scene import Topic
from voicegame.engine.words import joined, number, with_music, with_scores
from voicegame.games.fairy.deck import BACK, CIRCLE, FAIRY, GOBLIN, REWARD
from voicegame.games.fairy.events import Drawn, Guessed, Laid, Removed, Turned
from voicegame.games.fairy.rules import DRAWING, GUESSING, PEEKING
from voicegame.games.fairy.state import Context


@dataclass(frozen=True)
class Commentary:
    """What is said in both ways of playing."""

    context: Context

    def on(self, happened: Event) -> list[Line]:
        outputs: list[Line] = getattr(self, f"_{happened.TYPE}")(happened)
        return outputs

    def about(self, topic: Topic) -> list[Line]:
        context = self.context
        if topic == "score":
            return self._scores()
        if topic == "how do we play":
            return self._rules()
        if topic == "where am i":
            pile = context.words.counted("cards", len(context.rules.now.pile))
            return [*self._scores(), *context.words.fact("pile", cards=pile)]
        turn = context.words.fact("turn", player=context.rules.player)
        if context.rules.phase in (PEEKING, DRAWING, GUESSING):
            return [
                *turn,
                *context.words.fact("guessers", players=joined(context.rules.guessers())),
            ]
        return turn

    def how_to_draw(self) -> list[Line]:
        context = self.context
        values = {"player": context.rules.player, "next": context.rules.next_player}
        if context.state.robot:
            return []
        if context.rules.card.kind == BACK:
            return context.words.fact("draw on back", **values)
        if feeling := context.guessers_by("felt"):
            key = "draw on hand" if len(feeling) == 1 else "draw on hands"
            watching = context.words.fact("others watch") if context.guessers_by("seen") else []
            return [*context.words.fact(key, guessers=joined(feeling), **values), *watching]
        return context.words.fact("draw in air", **values)

    def stroke(self, index: int) -> Line:
        picture = self.context.picture
        path = picture.strokes[index] if picture.strokes else ()
        return Line(picture.telling[index], fact=True, stroke=path)

    def _drawn(self, drawn: Drawn) -> list[Line]:
        words, player = self.context.words, drawn.player
        if drawn.kind == REWARD:
            return words.fact("reward", "card", player=player)
        if drawn.kind == GOBLIN:
            return words.fact("goblin", "goblin", player=player)
        return words.fact("drawn", "card", player=player)

    def _removed(self, removed: Removed) -> list[Line]:
        picture = self.context.spoken(removed.card)
        return self.context.words.fact("removed", picture=picture)

    def _count(self, owner: str) -> str:
        return self.context.words.counted("cards", len(self.context.rules.now.circles[owner]))

    def _scores(self) -> list[Line]:
        return [line for owner in self.context.rules.now.circles for line in self._has(owner)]

    def _has(self, owner: str) -> list[Line]:
        return self.context.words.fact("has", owner=self._owner(owner), cards=self._count(owner))

    def _praise(self) -> list[Line]:
        """Something true and good about each child's play."""
        context, lines = self.context, []
        for seat in context.state.seats:
            deed, card = context.state.deeds.get(seat.name, ("tried", GOBLIN))
            lines += context.words.talk(deed, player=seat.name, picture=context.spoken(card))
        return lines

    def _owner(self, owner: str) -> str:
        return owner

    def _rules(self) -> list[Line]:
        return self.context.words.talk("rules alone" if self.context.state.robot else "rules")


class TogetherCommentary(Commentary):
    """What is said when all play together."""

    def _started(self, _: Event) -> list[Line]:
        state = self.context.state
        alone = self.context.words.fact("robot", robot=state.robot) if state.robot else []
        story = self.context.words.talk("story", fairy=state.fairy.title())
        return [*with_music(story, "opening"), *self.context.words.talk("started"), *alone]

    def _guessed(self, guessed: Guessed) -> list[Line]:
        context = self.context
        card = context.rules.now.told[-1]
        if guessed.right:
            return context.words.fact("right", "right", picture=context.spoken(card))
        if guessed.picture is None:
            return context.words.fact("it was", "miss", picture=context.spoken(card))
        said = context.spoken(guessed.picture)
        return context.words.fact("wrong", "miss", said=said, picture=context.spoken(card))

    def _laid(self, laid: Laid) -> list[Line]:
        owner = laid.owner
        told = self.context.words.fact(f"to {owner}", cards=self._count(owner))
        return with_scores(told, self.context.rules.scores())

    def _over(self, over: Over) -> list[Line]:
        words, won = self.context.words, over.winners == [FAIRY]
        key = "won alone" if self.context.state.robot else "won"
        verdict = words.fact(key, "win") if won else words.fact("lost", "goblin")
        return [*with_music(verdict, "ending"), *self._praise()]

    def _owner(self, owner: str) -> str:
        return self.context.words.text(f"{owner} circle")


class ContestCommentary(Commentary):
    """What is said in the contest."""

    def _started(self, _: Event) -> list[Line]:
        story = with_music(self.context.words.talk("contest story"), "opening")
        return [*story, *self.context.words.talk("contest started")]

    def _guessed(self, guessed: Guessed) -> list[Line]:
        context, player = self.context, guessed.player
        if guessed.picture is None:
            return context.words.fact("gave up", player=player)
        key, sound = ("got it", "right") if guessed.right else ("missed", "miss")
        return context.words.fact(key, sound, player=player, said=context.spoken(guessed.picture))

    def _turned(self, turned: Turned) -> list[Line]:
        return [*self.context.words.fact("turned", **self._place(turned))]

    def _laid(self, laid: Laid) -> list[Line]:
        rules = self.context.rules
        # Places are filled in order, so a new card's place is the count too.
        told = self.context.words.fact("laid", **self._place(laid))
        if self.context.table.settings.narration_only or laid.place != rules.scores()[laid.owner]:
            told += self._has(laid.owner)
        is_last = laid.card == rules.now.told[-1]
        return with_scores(told, rules.scores()) if is_last else told

    def _removed(self, removed: Removed) -> list[Line]:
        if removed.card == GOBLIN:
            return self.context.words.fact("goblin leaves")
        return super()._removed(removed)

    def _over(self, over: Over) -> list[Line]:
        words, winners = self.context.words, over.winners
        why = "circle closed" if CIRCLE in over.scores.values() else "pile empty"
        key = "winner" if len(winners) == 1 else "winners"
        verdict = with_music(words.fact(key, "win", winners=joined(winners)), "ending")
        return [*words.fact(why), *self._scores(), *verdict, *self._praise()]

    def _place(self, card: Laid | Turned) -> dict[str, str]:
        picture = self.context.spoken(card.card)
        return {"picture": picture, "owner": card.owner, "place": number(card.place)}

    def _rules(self) -> list[Line]:
        return self.context.words.talk("contest rules")
