"""The open question, and what has been said since the last answer."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from voicegame.engine.dialogue import states
from voicegame.engine.events import Asked
from voicegame.engine.machine import StateMachine
from voicegame.engine.outputs import Ask, Finished, Hush, Output
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.evening import EVERYWHERE
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.question import MAX_PATH, Choice, Line, Point, Question, Stroke
from voicegame.engine.table import Table

MAX_RECAP = 100  # lines


@dataclass(frozen=True)
class _Confirmation:
    """A yes or no that is awaited, and what follows from each."""

    question: Question
    about: str  # the answer that a yes would give
    on_yes: Callable[[], None]
    otherwise: Callable[[], None]
    instead: Mapping[str, Callable[[], None]]  # commands that settle it another way
    is_doubt: bool = False  # she may not have meant any of it, so it is dropped if she talks on


class Dialogue(StateMachine):
    """The state of the conversation, and the outputs not yet taken. It alone changes them."""

    TRANSITIONS = states.TRANSITIONS
    _confirmation: _Confirmation  # while it is confirming

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._asked = self._pause = Question("", (), ())
        self._ask = Ask(0, self._asked)
        self._game_commands: tuple[Choice, ...] = ()
        self._announced = 0  # the number of an Ask
        self._paused_at_s = 0.0
        self._silences = self._misses = self._replies = 0
        self._is_chatting = False
        self._path: deque[Point] = deque(maxlen=MAX_PATH)
        self._previous: tuple[Choice, ...] = ()  # for the next Ask
        self._recap: list[Line] = []
        self.amid_facts = False  # as the input in hand was given
        self._reply: deque[Line] = deque(maxlen=MAX_RECAP)  # since the last move
        self._untold: list[Line] = []  # the reply that a pause broke off
        self._outputs: list[Output] = []

    def is_asking(self) -> bool:
        """Whether the scene's question is open, with nothing in front of it."""
        return self.state in (states.ASKING, states.WAITING)

    def is_waiting(self) -> bool:
        return self.state in (states.WAITING, states.WAITING_TO_CONFIRM)

    def is_confirming(self) -> bool:
        confirming = states.CONFIRMING, states.WAITING_TO_CONFIRM, states.CONFIRMING_IN_PAUSE
        return self.state in confirming

    def is_paused(self) -> bool:
        return self.state in (states.PAUSED, states.CONFIRMING_IN_PAUSE)

    def is_finished(self) -> bool:
        return self.state == states.FINISHED

    @property
    def asked(self) -> Question:
        """The scene's question."""
        return self._asked

    @property
    def question(self) -> Question:
        """The question in front: a yes or no, the pause, or the scene's."""
        if self.is_confirming():
            return self._confirmation.question
        return self._pause if self.is_paused() else self._asked

    @property
    def ask(self) -> Ask:
        """The question as front ends were last given it."""
        return self._ask

    @property
    def misses(self) -> int:
        """Tries at the scene's question that were not understood."""
        return self._misses

    @property
    def replies(self) -> int:
        """To remarks, one after another."""
        return self._replies

    @property
    def is_chatting(self) -> bool:
        """Whether there has been a remark since the scene's question was put."""
        return self._is_chatting

    @property
    def is_in_doubt(self) -> bool:
        return self.is_confirming() and self._confirmation.is_doubt

    @property
    def path(self) -> Stroke:
        """What the wand has drawn since the scene's question was put."""
        return tuple(self._path)

    @property
    def paused_for_s(self) -> float:
        return self._table.now.seconds - self._paused_at_s

    def put(self, question: Question, commands: tuple[Choice, ...] | None = None) -> None:
        """Make this the scene's question, with nothing in front of it, and its game's commands."""
        self._game_commands = self._game_commands if commands is None else commands
        self._trigger("ask")
        if question is not self._asked:
            self._path.clear()
        self._asked, self._silences, self._misses = question, 0, 0
        self._is_chatting = False

    def open(self, prompt: Iterable[Output] | None = None) -> None:
        """Await an answer anew, after `prompt` or else the bare question."""
        self.stop_waiting()
        question = replace(self.question, best=None, shortlist=())
        commands = (*any_time_commands(), *self._game_commands, *EVERYWHERE)
        commands = commands if question.takes_commands else ()
        if self.is_paused():  # "we had our snack" is then no call for a break
            commands = tuple(replace(c, clues=()) if c.answer == "pause" else c for c in commands)
        about = self._confirmation.about if self.is_confirming() else None
        self._ask = Ask(self._ask.number + 1, question, commands, about, self._previous)
        self._previous = ()
        self.emit([*(question.prompt[-1:] if prompt is None else prompt), self._ask])

    def wait(self, lines: list[Line]) -> None:
        self.open(lines)
        self._trigger("wait")

    def stop_waiting(self) -> None:
        if self.is_waiting():
            self._trigger("stop_waiting")

    def confirm(
        self,
        prompt: list[Line],
        about: str,
        on_yes: Callable[[], None],
        otherwise: Callable[[], None],
        choices: tuple[Choice, ...] = YES_NO,
        asides: tuple[Choice, ...] = (),
        instead: Mapping[str, Callable[[], None]] | None = None,
        is_doubt: bool = False,
    ) -> None:
        """Ask for a yes or a no. A child who gives the real answer instead is understood too."""
        answers = () if self.is_paused() else self._asked.answers
        asides += tuple(
            replace(each, command=True, listed=False, buzzer=None, clues=()) for each in answers
        )
        question = Question("confirm", tuple(prompt), choices, self._asked.player, asides)
        question = replace(question, invites_talk=self._asked.invites_talk)
        self._put_in_front(
            _Confirmation(question, about, on_yes, otherwise, instead or {}, is_doubt)
        )

    def choose(
        self,
        prompt: list[Line],
        actions: Mapping[Choice, Callable[[], None]],
        otherwise: Callable[[], None],
    ) -> None:
        """Ask which player is meant."""
        nobody, me = PHRASEBOOK.aside("nobody"), PHRASEBOOK.miss("me")
        question = Question("whom", tuple(prompt), tuple(actions), asides=(nobody, me))
        instead = {choice.answer: act for choice, act in {**actions, nobody: otherwise}.items()}
        self._put_in_front(_Confirmation(question, "whom", otherwise, otherwise, instead))

    def _put_in_front(self, confirmation: _Confirmation) -> None:
        self.stop_waiting()
        self._trigger("confirm")
        self._confirmation = confirmation
        self.open(confirmation.question.prompt)

    def decide(self, is_yes: bool) -> None:
        self.dismiss()
        (self._confirmation.on_yes if is_yes else self._confirmation.otherwise)()

    def settle(self, command: str) -> bool:
        """Take a command that the yes or no allows in its place, if this is one."""
        if not (self.is_confirming() and command in self._confirmation.instead):
            return False
        self.dismiss()
        self._confirmation.instead[command]()
        return True

    def dismiss(self) -> None:
        """Drop any yes or no that is awaited."""
        self.stop_waiting()
        if self.is_confirming():
            self._trigger("dismiss")

    def pause(self, prompt: list[Line]) -> None:
        """Rest until someone carries on. The game is saved already."""
        if not self.is_paused():
            self._paused_at_s = self._table.now.seconds
        self._trigger("pause")
        choices = (PHRASEBOOK.choice("carry on"),)
        # As asides, they are buttons on the screen.
        asides = tuple(each for each in (*self._game_commands, *EVERYWHERE) if each.listed)
        self._pause = Question("paused", tuple(prompt), choices, asides=asides, patience_s=None)
        self.open(prompt)

    def break_off(self) -> None:
        """Stop the narrator in mid-reply, and keep that reply to be told afterwards."""
        facts = [at for at, line in enumerate(self._reply, 1) if line.fact]
        if self.amid_facts and facts and not self.is_paused():
            self._untold = [*self._reply][: facts[-1]]
            self._reply.clear()
            self.emit([Hush(drop_facts=True)])

    def take_untold(self) -> list[Line]:
        untold, self._untold = self._untold, []
        return untold

    def finish(self) -> None:
        self._trigger("finish")
        self.emit([Finished()])

    def note_silence(self) -> int:
        """How many there have now been at the scene's question."""
        self._silences += 1
        return self._silences

    def note_miss(self) -> None:
        self._misses += 1

    def note_remark(self, replies: int) -> None:
        self._replies, self._misses, self._is_chatting = replies, 0, True

    def note_answer(self) -> None:
        self._replies = 0

    def drop_prompt(self) -> None:
        """Leave the question that has just been opened unsaid, as its answer has been given."""
        unsaid = [self._marked(line) for line in self._asked.prompt]
        at = next(at for at, each in enumerate(self._outputs) if each is self._ask)
        if self._outputs[at - len(unsaid) : at] == unsaid:
            del self._outputs[at - len(unsaid) : at]

    def draw(self, dx: float, dy: float) -> None:
        x, y = self._path[-1] if self._path else (0.0, 0.0)
        self._path.append((x + dx, y + dy))

    def listen_for_correction(self) -> None:
        """Have the next Ask take this question's choices too, for a moment."""
        self._previous = self.question.choices

    def announce(self) -> None:
        """Record that an answer is now possible, once for each Ask."""
        if self._announced != self._ask.number:
            self._announced, question = self._ask.number, self._ask.question
            choices = {choice.answer: choice.phrases[0] for choice in question.choices}
            self.emit([Asked(question.id, question.player, choices)])

    def note_said(self, outputs: Iterable[Output], afresh: bool) -> None:
        """Keep the public lines for "repeat"."""
        public = [
            replace(self._marked(line), fact=False, neutral=False, teaches=None)
            for line in outputs
            if isinstance(line, Line) and line.repeatable and not line.secret
        ]
        if afresh:
            self._reply.clear()
        earlier = [] if afresh else [line for line in self._recap if line not in public]
        self._recap = [*earlier, *public][-MAX_RECAP:]

    def recap(self) -> list[Line]:
        return [*self._recap, *self.question.prompt[-1:]]

    def emit(self, outputs: Iterable[Output]) -> None:
        emitted = [self._marked(each) if isinstance(each, Line) else each for each in outputs]
        self._table.note_told(emitted)
        self._outputs += emitted

    def take_outputs(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        lines = [each for each in outputs if isinstance(each, Line)]
        self._reply += lines if any(line.fact for line in lines) else []
        return outputs

    def _marked(self, line: Line) -> Line:
        """The line, with the game whose sounds it has."""
        return replace(line, game=line.game or self._table.playing)
