"""How soon real play goes on after each fault of the virtual card ends, and how soon it exits."""

import os
import signal
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tests.rigs.card import VirtualCard
from tests.rigs.process import Playing

Act = Callable[[], object]
_FAULT_S = 3.0


def faults(card: VirtualCard, play: Playing) -> dict[str, tuple[Act, Act]]:
    """How each begins, and how it ends."""

    def overflow() -> None:
        play.process.send_signal(signal.SIGSTOP)
        time.sleep(_FAULT_S)
        play.process.send_signal(signal.SIGCONT)

    ends = ("microphone", "speaker")
    return {
        **{
            f"{end} unplugged": (partial(card.unplug, end), partial(card.plug, end)) for end in ends
        },
        "server frozen": (card.freeze, card.thaw),
        "server killed": (card.kill, card.start),
        "overflow": (overflow, bool),
    }


def recovery_s(play: Playing, begin: Act, end: Act) -> float:
    """From the end of the fault until the narrator goes on."""
    begin()
    while not play.next("fault", 120)["problem"]:
        pass
    time.sleep(0 if end is bool else _FAULT_S)
    ended_s = time.monotonic()
    end()
    while play.next("fault")["problem"]:
        pass
    play.next("say")
    return time.monotonic() - ended_s


def exit_s(play: Playing, ending: signal.Signals) -> float:
    sent_s = time.monotonic()
    play.process.send_signal(ending)
    assert play.process.wait(10) == 0
    return time.monotonic() - sent_s


def main() -> None:
    with tempfile.TemporaryDirectory() as home, VirtualCard() as card:
        os.environ.update({f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")})
        (config := Path(home, "config.yaml")).write_text("patience: off\nspeed: 3\n")
        arguments = "firefly", "--players", 2, "--config", config
        with Playing(*arguments, env=card.env) as play:
            play.next("ask")
            for name, (begin, end) in faults(card, play).items():
                print(f"{name}: {recovery_s(play, begin, end):.1f} s", flush=True)
                card.hiss(_FAULT_S)
            print(f"Ctrl-C: {exit_s(play, signal.SIGINT):.2f} s")
        with Playing(*arguments, env=card.env) as play:
            play.next("ask")
            card.freeze()
            print(f"SIGTERM, with the server frozen: {exit_s(play, signal.SIGTERM):.2f} s")


if __name__ == "__main__":
    main()
