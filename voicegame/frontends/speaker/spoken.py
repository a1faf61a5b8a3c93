"""Spoken play, on the audio clock. Live play, demos and scripts all run through this."""

import logging
import math
import time
from collections.abc import Callable
from dataclasses import replace

from voicegame.audio.messages import BLOCK_S, QUIET, Block, Fault
from voicegame.audio.playback.mixer import Mixer
from voicegame.engine.inputs import Answer, Edited, FingerStroke, WandMove
from voicegame.frontends.port import Port
from voicegame.frontends.record import Record
from voicegame.frontends.speaker.narrator import Narrator
from voicegame.frontends.speaker.overload import OverloadDetector
from voicegame.frontends.speaker.render_ahead import RenderAhead
from voicegame.frontends.speaker.speakerphone import SpeakerphoneControls
from voicegame.speech.listener import Heard, Listener
from voicegame.speech.tts.speech import Speech
from voicegame.wand.media_keys import MediaKey

log = logging.getLogger(__name__)
OVERLOADED = "The computer cannot keep up, so for now the narrator cannot be interrupted."
REST_AFTER_S = 1.0
LOOK_AHEAD_AFTER_S = 0.2  # by then the reply has begun, and this work cannot hold it up
LONGEST_DUCK_S = 2.5  # longer speech is table talk, and the others still want to hear the game


class SpokenSession:
    """The front end that joins the engine to a listener and a narrator, and times silences."""

    def __init__(
        self, port: Port, listener: Listener | None, speech: Speech, mixer: Mixer, record: Record
    ) -> None:
        self.port = port
        self.now_s = 0.0
        self.resting = False  # asleep or paused, with nothing to say
        self.narrator = Narrator(port.settings, speech, mixer, record)
        self.on_heard: list[Callable[[Heard], None]] = []  # each is given every utterance
        self._listener = listener
        self._expecting = (-1, False, False)  # the Ask's number; it is open; a secret comes first
        self._secret_ended_s = -math.inf
        self._announced = -1
        self._waiting_since_s = 0.0
        self._speech_s = 0.0  # how long someone has been speaking
        self._look_ahead_at_s = math.inf
        self._overload = OverloadDetector()
        self._controls = SpeakerphoneControls(port, self.narrator, mixer)
        port.clock = lambda: self.now_s
        port.subscribers.append(self.narrator.take)
        self._ahead = RenderAhead(port, speech.renders_ahead) if speech.renders_ahead else None
        if self._ahead:
            port.subscribers.append(self._ahead.take)

    @property
    def finished(self) -> bool:
        return self.port.finished and not self.narrator.busy

    @property
    def is_open(self) -> bool:
        """Whether the question has been asked far enough to be answered."""
        return self._expecting[:2] == (self.port.ask.number, True) and not self.port.finished

    @property
    def is_waiting(self) -> bool:
        """Whether the narrator has finished, and the room is quiet."""
        listener = self._listener
        quiet = not listener or (listener.listening and not listener.speaking)
        return self.is_open and not self.narrator.busy and quiet

    def start(self) -> None:
        self.port.send("start")
        self._follow_the_question()

    def handle(self, message: object) -> None:
        if isinstance(message, Block):
            self._tick(message)
        elif isinstance(message, Fault):
            self._fault(message)
        elif isinstance(message, MediaKey):
            self._controls.take(message)
        elif message == "forget":
            self.port.send("forget")
        elif isinstance(message, Answer):
            self._answer(message)
        elif isinstance(message, Edited):
            self.port.send(message)
        elif isinstance(message, FingerStroke):
            self._waiting_since_s = self.now_s
            self.port.send(message)
        elif isinstance(message, WandMove) and not self.port.finished:
            if message.is_choosing:
                self._waiting_since_s = self.now_s
            self.port.send(replace(message, early=not self.is_open))
        self._follow_the_question()

    def _fault(self, fault: Fault) -> None:
        if self._listener and not fault.problem and fault.device != "earpiece":
            self._listener.reset_echo()
        if fault.problem and fault.device == "earpiece" and self.narrator.uses_earpiece:
            self.port.send("secret lost")
        self.port.send(fault)

    def _tick(self, block: Block) -> None:
        self.now_s += BLOCK_S
        if self._controls.microphone_muted:
            self.port.set_devices(seems_muted=True)  # the card itself may still hear the room
            block = replace(block, microphone=QUIET)
        if self._listener and not self.port.finished:
            if block.made_s is not None:
                self._keep_up(self._listener, time.monotonic() - block.made_s)
            if heard := self._listener.feed(block):
                self._voice(heard)
            self._speech_s = self._speech_s + BLOCK_S if self._listener.speaking else 0.0
            self.narrator.give_way(0 < self._speech_s < LONGEST_DUCK_S and not self.port.finished)
        self.narrator.tick()
        if self.now_s >= self._look_ahead_at_s and not self.port.finished:
            self._look_ahead()
        if self.narrator.has_secret:
            self._secret_ended_s = self.now_s
        if self.narrator.busy:
            self._waiting_since_s, self.resting = self.now_s, False
        elif self.is_waiting:
            self._wait(self.now_s - self._waiting_since_s)

    def _keep_up(self, listener: Listener, age_s: float) -> None:
        """A slow computer gives up cancelling the echo, and with it interrupting, to hear all."""
        is_overloaded = self._overload.is_overloaded(age_s, self.now_s)
        if is_overloaded and not listener.takes_turns:
            log.info(OVERLOADED)
        listener.takes_turns = is_overloaded

    def _look_ahead(self) -> None:
        self._look_ahead_at_s = math.inf
        self.port.send("foresee")
        if self._ahead:
            self._ahead.tick()

    def _voice(self, heard: Heard) -> None:
        for receive in self.on_heard:
            receive(heard)
        began_s, narrator = self.now_s - (heard.at_s - heard.began_s), self.narrator
        answer = Answer(
            heard.answer,
            "voice",
            heard.sure,
            heard.turn,
            heard.text,
            is_try=heard.attempt and self.is_open,
            began_s=began_s,
            result_unheard=narrator.result_unheard,
            since_secret_s=began_s - self._secret_ended_s,
            understood=heard.understood,
            decoded=heard.decoded,
        )
        self._answer(answer)

    def _answer(self, answer: Answer) -> None:
        narrator = self.narrator
        self.port.send(replace(answer, amid_facts=narrator.amid_facts, untold=narrator.untold))

    def _wait(self, waited_s: float) -> None:
        if self.port.ask.question.rests and waited_s >= REST_AFTER_S and not self.resting:
            self.resting = True
            if self._listener:
                self._listener.reset_echo()
        if self.port.wait_s is not None and waited_s >= self.port.wait_s:
            self.port.send("silence")

    def _follow_the_question(self) -> None:
        if self.port.finished:
            return
        ask, listener = self.port.ask, self._listener
        is_open = self.is_open or not self.narrator.facts_to_come
        # Listening for pictures while the secret is told, the speaker could hear itself name one.
        state = (ask.number, is_open, not is_open and self.narrator.has_secret)
        if state != self._expecting:
            if ask.number != self._expecting[0]:
                self._waiting_since_s = self.now_s
                if self.narrator.slow:
                    self._look_ahead_at_s = self.now_s + LOOK_AHEAD_AFTER_S
            self._expecting = state
            early = ask.commands if self.narrator.has_secret else ask.heard_early
            if listener:
                listener.expect(ask.understood if is_open else early, ask.number, ask.previous)
        can_hear = not listener or listener.can_interrupt or self.is_waiting
        if self.is_open and can_hear and self._announced != ask.number:
            self._announced = ask.number
            self.port.send("listening")
