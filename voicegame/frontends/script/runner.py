"""Runs a script in the simulated room."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from voicegame.audio.device.card import is_off
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, Pcm
from voicegame.audio.recording import read_blocks
from voicegame.engine.events import Event
from voicegame.engine.request import Request
from voicegame.errors import UserError
from voicegame.frontends.record import Record
from voicegame.frontends.script.expectation import MOST_SHOWN, difference, matches
from voicegame.frontends.script.possible import Possibilities
from voicegame.frontends.script.room import PLAYER_VOICES, Room, open_room
from voicegame.frontends.script.schema import Script, Step
from voicegame.speech.asr.model import load_model
from voicegame.speech.asr.selection import model_for
from voicegame.speech.listener import Heard
from voicegame.store.document import Document, read_document
from voicegame.store.tree import Place

log = logging.getLogger(__name__)
LONGEST_TALK_S = 10.0  # a background of talk may never let the room fall quiet
DECIDING_S = 1.5  # longer than the listener ever waits after speech
PAUSE_S = 0.3
NOISE = 600  # of 32768


class ScriptFailedError(AssertionError):
    """What a script expects did not happen."""


def run_script(
    path: Path, model: Path | None = None, out: Path | None = None, record: Record | None = None
) -> list[Event]:
    document = read_document(path, Script)
    script = document.content
    request = Request(script.game, script.players, script.seed)
    _check(document, request)
    for warning in document.warnings:
        log.warning("%s", warning)
    events: list[Event] = []

    def keep(happened: Event) -> None:
        events.append(happened)
        if record:
            record(happened)

    speech_model = load_model(model) if model else model_for(script.settings)
    with open_room(script.settings, request, speech_model, keep, out) as room:
        room.echo = script.echo
        if script.background:
            room.background = script.background.blocks()
        room.session.port.set_devices(wands=script.wands, can_draw=script.wands > 0)
        room.session.start()
        run = _Run(room, events, script.voice or PLAYER_VOICES[0])
        for index, step in enumerate(script.steps):
            if fault := run.take(step):
                line = document.source.line(("steps", index))
                raise ScriptFailedError(f"{path}, line {line}: {fault}{run.hearing()}")
    return events


def _check(document: Document[Script], request: Request) -> None:
    """Find every fault of the script itself before any of it is played."""
    steps = document.content.steps
    if not steps:
        raise document.source.error(("steps",), "`steps` is empty. Add a step")
    place: Place = ("players",)
    try:
        request.check()
        holders: dict[Place, Script | Step] = {(): document.content}
        holders |= {("steps", index): step for index, step in enumerate(steps)}
        for at, holder in holders.items():
            place = (*at, "background")
            if holder.background:
                holder.background.blocks()
            place = (*at, "recording")
            if isinstance(holder, Step) and holder.recording:
                deque(read_blocks(holder.recording), maxlen=0)
    except UserError as error:
        raise document.source.error(place, str(error)) from None
    possible = Possibilities(document.content)
    for index, step in enumerate(steps):
        for key, pattern in (("expect", step.expect), ("expect_no", step.expect_no)):
            for within, cause in possible.faults(pattern) if pattern else ():
                raise document.source.error(("steps", index, key, *within), cause)


class _Run:
    """One playing of a script's steps."""

    def __init__(self, room: Room, events: list[Event], voice: str) -> None:
        self._room = room
        self._events = events
        self._voice = voice
        self._action_at = 0  # where in the events the last action began
        self._matched = 0  # expectations are met in order
        self._deciding = False
        self._heard: list[Heard] = []  # since the last action began
        self._was_audible = self._talked_over = False
        room.session.on_heard.append(self._heard.append)

    def hearing(self) -> str:
        """What the listener made of the last action, as lines to follow a failure."""
        lines = [heard.explanation for heard in self._heard[-MOST_SHOWN:]]
        if self._was_audible and not lines:
            lines = [self._why_unheard()]
        return "".join(f"\n  listener: {line}" for line in lines)

    def _why_unheard(self) -> str:
        if is_off(self._room.session.port.settings.microphone):
            return "Heard nothing, because the microphone is off."
        if self._talked_over:
            return "Heard no words. The narrator was talking, and could not be interrupted then."
        return "Heard no words. The sound was too faint, too short or not like speech."

    def take(self, step: Step) -> str | None:
        """Do or check one step, and give what went wrong."""
        if step.expect:
            return self._expect(step.expect)
        if step.expect_no:
            self._settle()
            since = self._events[self._action_at :]
            if any(matches(step.expect_no, happened) for happened in since):
                return f"this happened.\n{difference(step.expect_no, since, wanted=False)}"
            return None
        if step.background:
            self._room.background = step.background.blocks()
            return None
        if not step.interrupt and not (step.wand and step.wand.gesture == "move"):
            self._settle()
            self._room.wait(PAUSE_S)
        if self._room.session.finished:
            return "the game had ended before this step."
        self._action_at = self._matched = len(self._events)
        self._heard.clear()
        self._was_audible = bool(step.say or step.recording)
        self._talked_over = self._room.session.narrator.busy
        self._act(step)
        return None

    def _act(self, step: Step) -> None:
        room = self._room
        self._deciding = not step.wand and step.silence is None
        if step.say:
            room.say(step.say, step.voice or self._voice)
        elif step.recording:
            room.play(read_blocks(step.recording))
        elif step.wand:
            if step.wand.gesture in ("plugged", "unplugged"):
                room.session.port.set_devices(can_draw=step.wand.gesture == "plugged")
            room.session.handle(step.wand)
        elif step.noise:
            room.play(_noise(step.noise))
        else:
            room.wait(step.silence or 0)

    def _settle(self, until: Callable[[], object] = bool) -> None:
        room, session = self._room, self._room.session
        if self._deciding:
            ask = session.port.ask
            room.wait(DECIDING_S, lambda: until() or session.port.ask is not ask)
        talk_s = 0.0
        while not (until() or session.is_waiting or session.finished or talk_s > LONGEST_TALK_S):
            room.step()
            talk_s = 0 if session.narrator.busy else talk_s + BLOCK_S
        self._deciding = self._deciding and not session.is_waiting

    def _expect(self, pattern: dict[str, object]) -> str | None:
        start = seen = self._matched

        def found() -> bool:
            nonlocal seen
            while seen < len(self._events) and not matches(pattern, self._events[seen]):
                seen += 1
            return seen < len(self._events)

        self._settle(until=found)
        if not found():
            return f"this did not happen.\n{difference(pattern, self._events[start:], wanted=True)}"
        self._matched = seen + 1
        return None


def _noise(seconds: float) -> Iterator[Pcm]:
    rng = np.random.default_rng(0)
    for _ in range(round(seconds / BLOCK_S)):
        yield rng.normal(0, NOISE, BLOCK_FRAMES).astype(np.int16)
