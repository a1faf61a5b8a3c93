"""Answers any question with a wand or a switch, by pointing or by stepping through the choices."""

from dataclasses import replace

from voicegame.engine.dialogue.answers import AnswerRouter
from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.prompter import Prompter
from voicegame.engine.events import Offered
from voicegame.engine.inputs import Answer, WandMove
from voicegame.engine.outputs import Hush
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.question import Choice, Line

ROUNDS_BEFORE_PAUSE = 3


class SwitchScanner(Handler):
    """Turns wand moves and switch presses into answers, offering the choices one at a time."""

    def __init__(self, parts: Parts, answers: AnswerRouter, prompter: Prompter) -> None:
        super().__init__(parts)
        self.scanning = False  # the choices are being offered one after another, unasked
        self._answers = answers
        self._prompter = prompter
        self._ask = self._dialogue.ask  # the one that the menus are for
        self._menu: list[Choice] = []
        self._submenus: dict[Choice, list[Choice]] = {}
        self._on_offer: Choice | None = None
        self._offers = 0

    @property
    def pause_s(self) -> float:
        """How long to wait before the next offer."""
        question, pace_s = self._dialogue.question, self._table.settings.scan_seconds
        # A press gives a lone answer at once, so offers need not hurry her, as when she draws.
        if len(question.choices) == 1 and not self._on_offer:
            return max(pace_s, (question.patience_s or 0) / 4)
        return pace_s

    def take(self, move: WandMove) -> None:
        dialogue, question = self._dialogue, self._dialogue.question
        if move.gesture in ("plugged", "unplugged"):
            if not question.rests:
                stranded = move.gesture == "unplugged" and not self._table.devices.microphone
                news = self._narration.fact("no wand" if stranded else move.gesture)
                dialogue.emit(replace(line, news_of="wand") for line in news)
        elif move.early:
            if move.gesture in ("press", "touch", "next"):
                dialogue.emit([Hush(), *question.prompt[-1:]])
        elif question.only_wand not in (None, move.wand):
            return
        elif move.gesture in ("press", "touch"):
            self._press(move)
        elif move.gesture == "move":
            dialogue.draw(move.dx, move.dy)
        elif move.gesture == "shake":
            if question.shakeable:
                self._pick(question.choices[0])
        elif not question.rests:
            self._step_or_aim(move)

    def offer_next(self) -> None:
        if self._offers < ROUNDS_BEFORE_PAUSE * len(self._menu):
            self._step(1)
        elif self._table.settings.patience:
            self._prompter.give_up()
        else:
            self.scanning, self._on_offer, self._offers = False, None, 0

    def follow_question(self) -> None:
        """Start the menus over, if a question has been opened."""
        if self._ask is self._dialogue.ask:
            return
        self._ask = self._dialogue.ask
        question, switches = self._dialogue.question, self._table.settings.switches
        automatic = switches == 1 or (self._table.devices.keys_only and switches == 0)
        # She needs her one button to end the drawing.
        self.scanning = automatic and not question.rests and not question.wants_drawing
        back, others, menu = map(PHRASEBOOK.aside, ("back", "others", "commands"))
        commands = [each for each in self._dialogue.ask.commands if each.listed]
        rest = [choice for choice in question.choices if choice not in question.offered]
        main = [*question.offered, *(aside for aside in question.asides if aside.listed)]
        main += [*([others] if rest else []), *([menu] if commands else [])]
        self._submenus = {back: main, others: [*rest, back], menu: [*commands, back]}
        self._show(main)

    def _show(self, menu: list[Choice]) -> None:
        self._menu, self._on_offer, self._offers = menu, None, 0

    def _press(self, move: WandMove) -> None:
        question = self._dialogue.question
        corners = [each for each in question.answers if each.corner is not None]
        buzzers = [each for each in question.answers if each.buzzer is not None]
        if move.gesture == "touch" and corners and self._menu[0] in corners:
            self._pick(next(each for each in corners if each.corner == move.corner))
        elif self._on_offer:
            self._pick(self._on_offer)
        elif buzzers:
            for buzzer in (each for each in buzzers if each.buzzer == move.wand):
                self._pick(buzzer)
        elif len(question.choices) == 1:
            self._pick(question.choices[0])
        else:
            self.scanning = self._table.settings.switches != 2
            self._step(1)

    def _step_or_aim(self, move: WandMove) -> None:
        question = self._dialogue.question
        if move.gesture == "aim":
            aimed = [c for c in question.answers if c.corner == move.corner]
            # Waving the wand about is no choice while she draws, or has only to press.
            if aimed and self._menu[0].corner is not None:
                self.scanning = False
                self._offer(aimed[0])
            elif len(question.choices) > 1:
                self._step_by_hand(1 if move.corner in (1, 3) else -1)
        else:
            self._step_by_hand(1 if move.gesture == "next" else -1)

    def _step_by_hand(self, direction: int) -> None:
        self.scanning = False
        self._step(direction)

    def _step(self, direction: int) -> None:
        if self._on_offer in self._menu:
            index = self._menu.index(self._on_offer) + direction
        else:
            index = min(direction, 0)
        self._offers += 1
        self._offer(self._menu[index % len(self._menu)])

    def _offer(self, choice: Choice) -> None:
        self._on_offer = choice
        self._dialogue.announce()
        lesson = self._narration.talk("scanning") if self.scanning else []
        line = Line(f"{choice.spoken[:1].upper()}{choice.spoken[1:]}?", choice.sound)
        self._dialogue.emit([Hush(), *lesson, Offered(choice.answer), line])

    def _pick(self, choice: Choice) -> None:
        if choice in self._submenus:
            self._show(self._submenus[choice])
            self._step(1)
        else:
            self._answers.hear(Answer(choice.answer, "wand"))
