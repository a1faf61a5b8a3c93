"""The spoken steps of pairing: which device it is, what kind, and what its buttons mean."""

import time
from collections.abc import Callable

from voicegame.errors import UserError
from voicegame.wand.gestures.flicks import flick_counts_for
from voicegame.wand.gestures.tags import TAG
from voicegame.wand.pairing.paired import CORNERS, SWITCH_ACTIONS, Wand
from voicegame.wand.pairing.scanner import Activation, DeviceScanner
from voicegame.wand.transport import codes
from voicegame.wand.transport.device import Device, Identity

PATIENCE_S = 30.0
_BURST_GAP_S, _LONGEST_BURST_S = 0.35, 2.0
_TYPING_KEYS = 3
_OPENING = "Plug in your wand and press its main button. For a tag reader, touch the pond's tag."
_REPLUG = "unplug it, plug it in again, and press the button once more."


class PairingWizard:
    """The dialogue that pairs one wand. `say` takes a line and the name of a sound."""

    def __init__(self, scanner: DeviceScanner, say: Callable[[str, str], None]) -> None:
        self._scanner, self._say = scanner, say

    def learn(self) -> Wand:
        """Raises UserError if nobody answers."""
        device, first = self._find()
        identity = device.identity
        if first.control.startswith(TAG):
            self._say("That is a tag reader, and that tag is the pond.", CORNERS[0])
            tags = {first.control: "touch 1"}
            # A tag that lies on the reader comes again by itself, and needs no remark.
            self._corners(
                identity, "Touch the tag", tags, lambda tag: _is_tag(tag) and tag != list(tags)[-1]
            )
            return Wand(kind="tag reader", identity=identity, controls=tags)
        self._scanner.chosen = identity
        if identity.is_port:
            prompt = "That is a serial wand. If it can draw, shake it. If not, press again."
            answer = self._ask(identity, prompt, lambda _: True)
            return _drawing(Wand(kind="serial wand", identity=identity), answer)
        shake = first
        if device.points and not first.swing_counts:
            prompt = "If it is an air mouse, turn its pointer on and shake it. If not, press again."
            shake = self._ask(identity, prompt, lambda control: control in ("shake", first.control))
        if shake.swing_counts:
            button = self._ask(identity, "That is an air mouse. Press its OK button.", _is_button)
            controls = codes.AIR_MOUSE_CONTROLS | {button.control: "press"}
            return _drawing(Wand(kind="air mouse", identity=identity, controls=controls), shake)
        return self._buttons(identity, first.control)

    def _find(self) -> tuple[Device, Activation]:
        """The wand and its first signal. What looks like a keyboard or mouse must prove itself."""
        doubted: set[Identity] = set()
        typed_on: set[Identity] = set()

        def matters(seen: Activation) -> bool:
            identity = seen.device.identity
            return identity not in typed_on and (not seen.swing_counts or identity in doubted)

        prompt = _OPENING
        while True:
            burst = self._burst(self._wait(prompt, matters))
            device = burst[0].device
            proofs = [seen for seen in burst if _is_tag(seen.control)]
            proofs += [seen for seen in burst if seen.swing_counts and device.identity in doubted]
            if proofs:
                return device, proofs[0]
            if len(codes.TYPING & {seen.control for seen in burst}) >= _TYPING_KEYS:
                typed_on.add(device.identity)
                prompt = f"That is a keyboard, so I will leave it alone. {_OPENING}"
            elif device.like_desk and device.identity in self._scanner.never_unplugged:
                doubted.add(device.identity)
                prompt = "That may be your keyboard or mouse. " + (
                    f"If it is an air mouse, shake it. If it is another wand, {_REPLUG}"
                    if device.points
                    else f"If it is your wand, {_REPLUG}"
                )
            else:
                return device, burst[0]

    def _burst(self, first: Activation) -> list[Activation]:
        """All that one device sends in one go."""
        burst = [first]
        last_s = began_s = time.monotonic()
        while last_s < began_s + _LONGEST_BURST_S and not _is_tag(burst[-1].control):
            seen = self._scanner.next(last_s + _BURST_GAP_S)
            if not seen:
                break
            if seen.device.identity == first.device.identity:
                burst.append(seen)
                last_s = time.monotonic()
        return burst

    def _buttons(self, identity: Identity, first: str) -> Wand:
        pressed = [first]
        while len(pressed) < len(CORNERS):
            count = ("One button", "Two buttons", "Three buttons")[len(pressed) - 1]
            prompt = f"{count}. Press a different one. If there are no more, press the same again."
            control = self._ask(identity, prompt, _is_button).control
            if control in pressed:
                controls = dict(zip(pressed, SWITCH_ACTIONS, strict=False))
                return Wand(kind="switch", identity=identity, controls=controls)
            pressed.append(control)
        self._say("Four buttons, so each corner can have its own.", "")
        controls = self._corners(identity, "Press the button", {}, _is_button)
        for action, job in (("press", "OK"), ("next", "stepping through choices")):
            prompt = f"Press a spare button for {job}. If there is none, press the pond's."
            control = self._ask(identity, prompt, _is_button).control
            if control in controls:
                break
            controls[control] = action
        return Wand(kind="buttons", identity=identity, controls=controls)

    def _corners(
        self, identity: Identity, verb: str, learnt: dict[str, str], fits: Callable[[str], bool]
    ) -> dict[str, str]:
        while len(learnt) < len(CORNERS):
            corner = CORNERS[len(learnt)]
            seen = self._ask(identity, f"{verb} for the {corner}.", fits, corner)
            if seen.control in learnt:
                self._say(f"That one is the {CORNERS[list(learnt).index(seen.control)]}.", "")
            else:
                learnt[seen.control] = f"touch {len(learnt) + 1}"
        return learnt

    def _ask(
        self, identity: Identity, prompt: str, fits: Callable[[str], bool], sound: str = ""
    ) -> Activation:
        return self._wait(
            prompt, lambda seen: seen.device.identity == identity and fits(seen.control), sound
        )

    def _wait(
        self, prompt: str, matters: Callable[[Activation], bool], sound: str = ""
    ) -> Activation:
        """An answer given while the prompt is still being spoken counts."""
        while self._scanner.next(0):  # from before the prompt
            pass
        for _ in range(2):
            self._say(prompt, sound)
            until_s = time.monotonic() + PATIENCE_S
            while time.monotonic() < until_s and (seen := self._scanner.next(until_s)):
                if matters(seen):
                    return seen
        raise UserError(
            "No wand answered, so nothing has changed. Check its battery, "
            "stop the game if it is running, and try again."
        )


def _is_tag(control: str) -> bool:
    return control.startswith(TAG)


def _is_button(control: str) -> bool:
    return control.startswith(("key ", "axis "))


def _drawing(wand: Wand, shake: Activation) -> Wand:
    if not shake.swing_counts:
        return wand
    flick_counts = flick_counts_for(shake.swing_counts)
    return wand.model_copy(update={"draws": True, "flick_counts": flick_counts})
