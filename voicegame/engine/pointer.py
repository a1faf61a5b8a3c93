"""Answers any question with a wand or a switch, by pointing or by stepping through the choices."""

from voicegame.engine.events import event
from voicegame.engine.host import Host
from voicegame.engine.inputs import WandMove
from voicegame.engine.question import Choice, Line

ROUNDS_BEFORE_PAUSE = 3


class Pointer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._turn = -1
        self._menu: list[Choice] = []
        self._submenus: dict[Choice, list[Choice]] = {}
        self._on_offer: Choice | None = None
        self._offers = 0
        self._scanning = False
        self.must_scan = False  # there is no other way to answer

    @property
    def scanning(self) -> bool:
        """Whether the choices are to be offered one after another, unasked."""
        self._follow_the_floor()
        return self._scanning

    @property
    def pause_s(self) -> float:
        """How long to wait before the next offer."""
        question, pace_s = self._host.floor.question, self._host.table.settings.scan_seconds
        # A press gives a lone answer at once, so offers need not hurry her, as when she draws.
        if len(question.choices) == 1 and not self._on_offer:
            return max(pace_s, (question.patience_s or 0) / 4)
        return pace_s

    def take(self, move: WandMove, is_open: bool) -> None:
        self._follow_the_floor()
        host, question = self._host, self._host.floor.question
        if move.gesture in ("plugged", "unplugged"):
            if question.patience_s is not None:
                stranded = move.gesture == "unplugged" and not host.table.has_microphone
                host.stage.show(host.words.fact("no wand" if stranded else move.gesture))
        elif not is_open:
            if move.gesture in ("press", "touch", "next"):
                host.stage.hush()
                host.stage.show(question.prompt[-1:])
        elif question.only_wand not in (None, move.wand):
            return
        elif move.gesture in ("press", "touch"):
            self._press(move)
        elif move.gesture == "move":
            x, y = host.floor.path[-1] if host.floor.path else (0.0, 0.0)
            host.floor.path.append((x + move.dx, y + move.dy))
        elif move.gesture == "shake":
            if question.shakeable:
                self._pick(question.choices[0])
        elif question.patience_s is not None:
            self._step_or_aim(move)

    def offer_next(self) -> None:
        if self._offers < ROUNDS_BEFORE_PAUSE * len(self._menu):
            self._step(1)
        elif self._host.table.settings.patience:
            self._host.pause("nobody there")
        else:
            self._scanning, self._on_offer, self._offers = False, None, 0

    def _follow_the_floor(self) -> None:
        host = self._host
        if self._turn == host.floor.turn:
            return
        self._turn, question, switches = host.floor.turn, host.floor.question, self._switches
        automatic = switches == 1 or (self.must_scan and switches == 0)
        # She needs her one button to end the drawing.
        waits = question.patience_s is None or question.wants_drawing
        self._scanning = automatic and not waits
        back, others, commands = (host.words.aside(key) for key in ("back", "others", "commands"))
        rest = [choice for choice in question.choices if choice not in question.offered]
        main = [*question.offered, *(aside for aside in question.asides if aside.listed)]
        main += [*([others] if rest else []), *([commands] if host.floor.commands else [])]
        self._submenus = {back: main, others: [*rest, back], commands: [*host.floor.commands, back]}
        self._show(main)

    @property
    def _switches(self) -> int:
        return self._host.table.settings.switches

    def _show(self, menu: list[Choice]) -> None:
        self._menu, self._on_offer, self._offers = menu, None, 0

    def _press(self, move: WandMove) -> None:
        question = self._host.floor.question
        answers = (*question.choices, *question.asides)
        corners = [each for each in answers if each.corner is not None]
        buzzers = [each for each in answers if each.buzzer is not None]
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
            self._scanning = self._switches != 2
            self._step(1)

    def _step_or_aim(self, move: WandMove) -> None:
        question = self._host.floor.question
        if move.gesture == "aim":
            aimed = [c for c in (*question.choices, *question.asides) if c.corner == move.corner]
            # Waving the wand about is no choice while she draws, or has only to press.
            if aimed and self._menu[0].corner is not None:
                self._scanning = False
                self._offer(aimed[0])
            elif len(question.choices) > 1:
                self._step_by_hand(1 if move.corner in (1, 3) else -1)
        else:
            self._step_by_hand(1 if move.gesture == "next" else -1)

    def _step_by_hand(self, direction: int) -> None:
        self._scanning = False
        self._step(direction)

    def _step(self, direction: int) -> None:
        if self._on_offer in self._menu:
            index = self._menu.index(self._on_offer) + direction
        else:
            index = min(direction, 0)
        self._offers += 1
        self._offer(self._menu[index % len(self._menu)])

    def _offer(self, choice: Choice) -> None:
        self._on_offer, host = choice, self._host
        host.floor.announce()
        host.stage.hush()
        if self._scanning:
            host.stage.show(host.words.talk("scanning"))
        line = Line(f"{choice.spoken[:1].upper()}{choice.spoken[1:]}?", choice.sound)
        host.stage.show([event("offered", answer=choice.answer), line])

    def _pick(self, choice: Choice) -> None:
        if choice in self._submenus:
            self._show(self._submenus[choice])
            self._step(1)
        else:
            self._host.hear(choice.answer, "wand")
