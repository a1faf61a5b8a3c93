"""What the narrator says about Princess Magic Fairy. It never names the card in hand."""

from dataclasses import dataclass

from voicegame.engine.events import Event, Output
from voicegame.engine.question import Line
from voicegame.engine.scene import Topic
from voicegame.engine.words import joined, number, with_scores
from voicegame.games.fairy.deck import BACK, FAIRY, GOBLIN, REWARD
from voicegame.games.fairy.rules import DRAWING, GUESSING, PEEKING
from voicegame.games.fairy.state import View


@dataclass(frozen=True)
class Commentary:
    """What is said in both ways of playing."""

    view: View

    def on(self, happened: Event) -> list[Output]:
        outputs: list[Output] = getattr(self, f"_{happened.type}")(happened)
        return outputs

    def about(self, topic: Topic) -> list[Line]:
        view = self.view
        if topic == "score":
            return self._scores()
        if topic == "how do we play":
            return self._rules()
        if topic == "where am i":
            pile = view.words.counted("cards", len(view.rules.now.pile))
            return [*self._scores(), *view.words.fact("pile", cards=pile)]
        turn = view.words.fact("turn", player=view.rules.player)
        if view.rules.phase in (PEEKING, DRAWING, GUESSING):
            return [*turn, *view.words.fact("guessers", players=joined(view.rules.guessers()))]
        return turn

    def how_to_draw(self) -> list[Line]:
        view = self.view
        values = {"player": view.rules.player, "next": view.rules.next_player}
        if view.state.robot:
            return []
        if view.rules.card.kind == BACK:
            return view.words.fact("draw on back", **values)
        if feeling := view.guessers_by("felt"):
            key = "draw on hand" if len(feeling) == 1 else "draw on hands"
            watching = view.words.fact("others watch") if view.guessers_by("seen") else []
            return [*view.words.fact(key, guessers=joined(feeling), **values), *watching]
        return view.words.fact("draw in air", **values)

    def stroke(self, index: int) -> Line:
        picture = self.view.picture
        path = picture.strokes[index] if picture.strokes else ()
        return Line(picture.telling[index], fact=True, stroke=path)

    def _drawn(self, drawn: Event) -> list[Output]:
        words, player = self.view.words, drawn["player"]
        if drawn["kind"] == REWARD:
            return [*words.fact("reward", "card", player=player)]
        if drawn["kind"] == GOBLIN:
            return [*words.fact("goblin", "goblin", player=player)]
        return [*words.fact("drawn", "card", player=player)]

    def _removed(self, removed: Event) -> list[Output]:
        picture = self.view.spoken(removed["card"])
        return [*self.view.words.fact("removed", picture=picture)]

    def _count(self, owner: str) -> str:
        return self.view.words.counted("cards", len(self.view.rules.now.circles[owner]))

    def _scores(self) -> list[Line]:
        return [line for owner in self.view.rules.now.circles for line in self._has(owner)]

    def _has(self, owner: str) -> list[Line]:
        return self.view.words.fact("has", owner=self._owner(owner), cards=self._count(owner))

    def _owner(self, owner: str) -> str:
        return owner

    def _rules(self) -> list[Line]:
        return self.view.words.talk("rules")


class TogetherCommentary(Commentary):
    def _started(self, _: Event) -> list[Output]:
        state = self.view.state
        alone = self.view.words.fact("robot", robot=state.robot) if state.robot else []
        return [*self.view.words.talk("started", fairy=state.fairy.title()), *alone]

    def _guessed(self, guessed: Event) -> list[Output]:
        view = self.view
        card = view.rules.now.told[-1]
        if guessed["right"]:
            return [*view.words.fact("right", "right", picture=view.spoken(card))]
        if guessed["picture"] is None:
            return [*view.words.fact("it was", "miss", picture=view.spoken(card))]
        said = view.spoken(guessed["picture"])
        return [*view.words.fact("wrong", "miss", said=said, picture=view.spoken(card))]

    def _laid(self, laid: Event) -> list[Output]:
        owner = laid["owner"]
        told = self.view.words.fact(f"to {owner}", cards=self._count(owner))
        return [*with_scores(told, self.view.rules.scores())]

    def _over(self, over: Event) -> list[Output]:
        words, won = self.view.words, over["winners"] == [FAIRY]
        verdict = words.fact("won", "win") if won else words.fact("lost", "goblin")
        return [*self._scores(), *verdict]

    def _owner(self, owner: str) -> str:
        return self.view.words.text(f"{owner} circle")


class ContestCommentary(Commentary):
    def _started(self, _: Event) -> list[Output]:
        return [*self.view.words.talk("contest started")]

    def _guessed(self, guessed: Event) -> list[Output]:
        view, player = self.view, guessed["player"]
        if guessed["picture"] is None:
            return [*view.words.fact("gave up", player=player)]
        key, sound = ("got it", "right") if guessed["right"] else ("missed", "miss")
        return [*view.words.fact(key, sound, player=player, said=view.spoken(guessed["picture"]))]

    def _turned(self, turned: Event) -> list[Output]:
        return [*self.view.words.fact("turned", **self._place(turned))]

    def _laid(self, laid: Event) -> list[Output]:
        rules = self.view.rules
        told = [*self.view.words.fact("laid", **self._place(laid)), *self._has(laid["owner"])]
        is_last = laid["card"] == rules.now.told[-1]
        return [*(with_scores(told, rules.scores()) if is_last else told)]

    def _removed(self, removed: Event) -> list[Output]:
        if removed["card"] == GOBLIN:
            return [*self.view.words.fact("goblin leaves")]
        return super()._removed(removed)

    def _over(self, over: Event) -> list[Output]:
        words, winners = self.view.words, over["winners"]
        why = "circle closed" if self.view.rules.circle_closed() else "pile empty"
        key = "winner" if len(winners) == 1 else "winners"
        return [*words.fact(why), *self._scores(), *words.fact(key, "win", winners=joined(winners))]

    def _place(self, card: Event) -> dict[str, str]:
        picture = self.view.spoken(card["card"])
        return {"picture": picture, "owner": card["owner"], "place": number(card["place"])}

    def _rules(self) -> list[Line]:
        return self.view.words.talk("contest rules")
