"""The sound card, as the game sees it: Blocks and Faults in the inbox."""

import logging
import threading
from collections.abc import Collection
from typing import Self

from voicegame.audio.device.advice import advice, spoken_problem
from voicegame.audio.device.protocol import Role
from voicegame.audio.device.supervisor import Device, DeviceSupervisor
from voicegame.audio.messages import BLOCK_S, QUIET, Block, Fault, Inbox
from voicegame.audio.playback.mixer import Mixer
from voicegame.errors import UserError

log = logging.getLogger(__name__)

GAPS = "Gaps in the sound of the %s: %d"
MUTED_AFTER_S = 4.0  # of exact zeros
_LASTING = ("absent", "no plugin")  # failures that waiting is unlikely to mend


class NoSoundCardError(UserError):
    """There is no output to speak through."""


def is_off(microphone: str | None) -> bool:
    return microphone is not None and microphone.strip().lower() == "off"


class Card:
    """The speaker, microphone and earpiece, run by a thread that posts to the inbox.

    Each is given by part of its name. None is the default device, or no earpiece.
    """

    def __init__(
        self,
        mixer: Mixer,
        inbox: Inbox,
        microphone: str | None,
        speaker: str | None,
        earpiece: str | None,
        wait: bool = False,
        avoid_usb_ids: Collection[tuple[int, int]] = (),
        forgiving: bool = False,  # start although a named microphone or earpiece is absent
        listens: bool = True,  # if not, the microphone's name only helps to find the speaker
    ) -> None:
        names: dict[Role, str | None] = {"speaker": speaker}
        if listens and not is_off(microphone):
            names["microphone"] = microphone
        if earpiece:
            names["earpiece"] = earpiece
        beside = None if is_off(microphone) else microphone
        self._supervisor = DeviceSupervisor(mixer, names, avoid_usb_ids, beside)
        self._inbox = inbox
        self._wait = wait
        self._forgiving = wait or forgiving
        self._told: dict[Role, str | None] = {}
        self._zeros_s = 0.0
        self._settled = threading.Event()
        self._closing = False
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, name="card", daemon=True)

    @property
    def devices(self) -> dict[Role, Device]:
        return self._supervisor.devices

    @property
    def has_microphone(self) -> bool:
        """Whether there is one, or should be. It turns True if one is plugged in later."""
        return "microphone" in self.devices and self.devices["microphone"].expected

    @property
    def seems_muted(self) -> bool:
        """Whether the microphone has long given exact zeros. A noise gate does so too."""
        return self._zeros_s >= MUTED_AFTER_S

    def start(self) -> None:
        """Return once the speaker works. Without `wait`, raise if a device cannot be had."""
        self._thread.start()
        try:
            self._settled.wait()
            self.check()
        except BaseException:
            self.close()
            raise

    def allow_rest(self, allowed: bool) -> None:
        """A resting speaker takes less CPU. Its next sound comes later, with a changed echo."""
        self._supervisor.router.may_rest = allowed

    def check(self) -> None:
        """Raise whatever has stopped the card's thread, if anything has."""
        if self._error:
            raise self._error

    def close(self) -> None:
        self._closing = True
        self._supervisor.wake()
        if self._thread.is_alive():
            self._thread.join(0.45)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self) -> None:
        try:
            while not self._closing:
                # Blocks are posted after the step, so the two threads contend less for the GIL.
                for block in self._supervisor.step():
                    self._deliver(block)
                if self._settled.is_set() or self._has_settled():
                    self._post_faults()
                    self._settled.set()
        except Exception as error:
            self._error = error
        finally:
            for role, gaps in self._supervisor.router.gaps.items():
                log.info(GAPS, role, gaps)
            self._supervisor.close()
            self._settled.set()

    def _has_settled(self) -> bool:
        if any(not (device.format or device.failure) for device in self.devices.values()):
            return False
        for role, device in self.devices.items():
            if not device.failure:
                continue
            if role == "speaker" and self._wait:
                return False
            if role == "speaker":
                raise NoSoundCardError(advice(role, device))
            if device.name and device.failure.cause in _LASTING and not self._forgiving:
                raise UserError(advice(role, device))
        if "microphone" in self.devices and not self.has_microphone:
            self._told["microphone"] = "none yet"  # so that its coming is posted
        return True

    def _deliver(self, block: Block) -> None:
        if not self._settled.is_set():
            return
        microphone = self.devices.get("microphone")
        if block.microphone is not QUIET or not (microphone and microphone.format):
            self._zeros_s = 0.0
        else:  # a speakerphone mutes itself while it talks
            self._zeros_s += BLOCK_S * self._supervisor.router.speaker_quiet
        if any(self._told.values()):  # first, so that the words that end a fault are heard
            self._post_faults()
        self._inbox.put(block)

    def _post_faults(self) -> None:
        for role, device in self.devices.items():
            if not device.expected:
                continue
            problem = spoken_problem(role, device.failure) if device.failure else None
            if bool(problem) != bool(self._told.get(role)):
                log.info("The %s: %s", role, device.failure or "working again")
                self._told[role] = problem
                self._inbox.put(Fault(role, problem))
