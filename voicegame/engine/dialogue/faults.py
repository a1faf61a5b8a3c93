"""What happens to the game when a sound device is lost, and when it is back."""

from voicegame.audio.messages import Fault
from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.events import DeviceChanged
from voicegame.engine.inputs import Answer, WandMove
from voicegame.engine.outputs import Hush
from voicegame.engine.question import Line


class FaultHandler(Handler):
    """Tells of a lost device, and pauses the game for as long as it cannot be played."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._wand_in_use = False
        self._has_paused = False
        self._told_while_resting: set[str] = set()

    def note_use(self, message: Answer | WandMove) -> None:
        """Players who last used a wand can play on without the microphone."""
        if isinstance(message, WandMove):
            self._wand_in_use |= message.is_choosing
        elif message.answer:
            self._wand_in_use = False

    def take(self, fault: Fault) -> None:
        lost = self._table.lost
        (lost.add if fault.problem else lost.discard)(fault.device)
        self._dialogue.emit([DeviceChanged(fault.device, fault.problem)])
        if self._dialogue.is_finished():
            return
        if fault.problem:
            self._report(fault.device, fault.problem)
        elif self._has_paused and not lost - {"earpiece"}:
            self._has_paused = False
            if self._dialogue.is_paused():
                self._dialogue.emit([Hush(cut_facts=True)])
                self._manager.carry_on()

    def _report(self, device: str, problem: str) -> None:
        told = [] if device == "speaker" else [Line(problem, fact=True, news_of=device)]
        if self._dialogue.question.rests:
            # A resting speaker must not pipe up again and again, nor at night.
            is_night = self._flow.request.is_quiet_hour(self._table)
            if problem not in self._told_while_resting and not is_night:
                self._told_while_resting.add(problem)
                self._dialogue.emit(told)
            return
        self._dialogue.emit(told)
        if device == "speaker" or (device == "microphone" and not self._wand_in_use):
            self._has_paused = True
            self._dialogue.pause([])
