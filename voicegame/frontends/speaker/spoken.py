"""Spoken play, on the audio clock. Live play, demos and scripts all run through this."""

from voicegame.audio.messages import BLOCK_S, Block, Fault
from voicegame.audio.mixer import Mixer
from voicegame.engine.events import event
from voicegame.engine.host import Host
from voicegame.engine.inputs import WandMove
from voicegame.engine.pointer import Pointer
from voicegame.engine.question import Line
from voicegame.engine.visit import Visit
from voicegame.frontends.record import Record
from voicegame.frontends.speaker.narrator import Narrator
from voicegame.speech.ear import Ear, Heard
from voicegame.speech.tts.speech import Speech

SAID_TWICE_S = 1.2  # "pond... pond!" is one answer
REST_AFTER_S = 1.0
LONGEST_DUCK_S = 2.5  # longer speech is table talk, and the others still want to hear the game


class SpokenSession:
    def __init__(
        self, visit: Visit, ear: Ear | None, speech: Speech, mixer: Mixer, record: Record
    ) -> None:
        self.now_s = 0.0
        self.resting = False  # asleep or paused, with nothing to say
        self.narrator = Narrator(visit.table, speech, mixer, record)
        self.host = Host(visit, self.narrator, lambda: self.now_s)
        self.pointer = Pointer(self.host)
        self._ear = ear
        self._expecting = (-1, False)
        self._waiting_since_s = 0.0
        self._speech_s = 0.0  # how long someone has been speaking
        self._last_voice: Heard | None = None
        self._wand_in_use = False
        self._faults: set[str] = set()
        self._paused_by_fault = False
        self._told_while_resting: set[str] = set()

    @property
    def finished(self) -> bool:
        return self.host.finished and not self.narrator.busy

    @property
    def is_open(self) -> bool:
        """Whether the question has been asked far enough to be answered."""
        return self._expecting == (self.host.floor.turn, True) and not self.host.finished

    @property
    def is_waiting(self) -> bool:
        """Whether the narrator has finished, and the room is quiet."""
        quiet = not self._ear or (self._ear.listening and not self._ear.speaking)
        return self.is_open and not self.narrator.busy and quiet

    def start(self) -> None:
        self.host.start()
        self._follow_the_host()

    def handle(self, message: object) -> None:
        if isinstance(message, Block):
            self._tick(message)
        elif isinstance(message, Fault):
            self._fault(message)
        elif isinstance(message, WandMove) and not self.host.finished:
            self._wand(message)
        self._follow_the_host()

    def _tick(self, block: Block) -> None:
        self.now_s += BLOCK_S
        if self._ear and not self.host.finished:
            if heard := self._ear.feed(block):
                self._voice(heard)
            self._speech_s = self._speech_s + BLOCK_S if self._ear.speaking else 0.0
            self.narrator.duck(0 < self._speech_s < LONGEST_DUCK_S and not self.host.finished)
        self.narrator.tick()
        if self.narrator.busy:
            self._waiting_since_s, self.resting = self.now_s, False
        elif self.is_waiting:
            self._wait()

    def _voice(self, heard: Heard) -> None:
        last, floor = self._last_voice, self.host.floor
        twice = last and last.answer == heard.answer and heard.began_s - last.at_s < SAID_TWICE_S
        if heard.turn != floor.turn or twice:
            self.host.hear(None, "voice")
            return
        if heard.answer:
            self._last_voice, self._wand_in_use = heard if heard.sure else None, False
        self.host.hear(heard.answer, "voice", heard.sure)

    def _wand(self, move: WandMove) -> None:
        if move.gesture in ("press", "touch", "next", "back", "aim"):
            self._waiting_since_s, self._wand_in_use = self.now_s, True
        self.pointer.take(move, self.is_open)

    def _wait(self) -> None:
        settings, patience_s = self.host.table.settings, self.host.floor.question.patience_s
        waited_s = self.now_s - self._waiting_since_s
        if patience_s is None:
            if waited_s >= REST_AFTER_S and not self.resting:
                self.resting = True
                if self._ear:
                    self._ear.reset_echo()
            self.host.doze()
        elif self.pointer.scanning:
            if waited_s >= self.pointer.pause_s:
                self.pointer.offer_next()
        elif settings.patience and waited_s >= patience_s * settings.patience:
            self.host.time_out()

    def _follow_the_host(self) -> None:
        if self.host.finished:
            return
        floor = self.host.floor
        state = (floor.turn, self.is_open or not self.narrator.facts_to_come)
        if state != self._expecting:
            if state[0] != self._expecting[0]:
                self._waiting_since_s = self.now_s
                if self.narrator.slow:
                    self.narrator.prepare(self.host.scene.likely_lines(floor.asked))
            self._expecting = state
            if self._ear:
                self._ear.expect(floor.understood if self.is_open else floor.commands, floor.turn)
        ear = self._ear
        if self.is_open and (not ear or ear.can_interrupt or self.is_waiting):
            floor.announce()

    def _fault(self, fault: Fault) -> None:
        host, device = self.host, fault.device
        self.narrator.show([event("fault", device=device, problem=fault.problem)])
        (self._faults.add if fault.problem else self._faults.discard)(device)
        if device == "earpiece":
            host.table.has_earpiece = not fault.problem
        if host.finished:
            return
        if fault.problem:
            self._report(device, fault.problem)
            return
        if self._ear and device != "earpiece":
            self._ear.reset_echo()
        if self._paused_by_fault and not self._faults - {"earpiece"}:
            self._paused_by_fault = False
            if host.floor.paused:
                self.narrator.hush(cut_facts=True)
                host.carry_on()

    def _report(self, device: str, problem: str) -> None:
        host = self.host
        told = [] if device == "speaker" else [Line(problem, fact=True)]
        if host.floor.question.patience_s is None:
            # A resting speaker must not pipe up again and again, nor at night.
            if problem not in self._told_while_resting and not host.visit.is_quiet_hour():
                self._told_while_resting.add(problem)
                self.narrator.show(told)
            return
        self.narrator.show(told)
        if device == "speaker" or (device == "microphone" and not self._wand_in_use):
            self._paused_by_fault = True
            host.pause(None)
