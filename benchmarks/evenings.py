"""How much of each evening is new to a family that plays one short game a night."""

import argparse
import os
import random
import re
from tempfile import TemporaryDirectory

from voicegame.engine.events import Event, Over, Said, Started
from voicegame.engine.outputs import Output, Solution
from voicegame.engine.request import Request
from voicegame.frontends.port import Port
from voicegame.frontends.storage import Disk
from voicegame.frontends.terminal.typed import TypedSession
from voicegame.store.config.layers import settings_type

FIRST_EVENING = ("firefly", "two", "puppy", "tiger", "short")
SKILL = 0.75
# A sentence with only another name, colour, place or number in it is not new.
_SLOTS = re.compile(r"\b(puppy|tiger|red|blue|yellow|green|pond|castle|garden|waterfall|\d+)\b")


def play(seed: int, answers: tuple[str, ...]) -> tuple[list[str], int]:
    """Each sentence of one evening, and the count of words before its first roll."""
    events: list[Event] = []
    outputs: list[Output] = []
    port = Port(settings_type()(), lambda _: True, Request(seed=seed), Disk(None))
    port.subscribers.append(outputs.append)
    session, rng = TypedSession(port, events.append), random.Random(seed)
    session.send("start")
    for answer in answers:
        session.type(answer)
    assert any(isinstance(each, Started) for each in events), "the game has not started"
    lead_in = sum(len(each.text.split()) for each in events if isinstance(each, Said))
    while not any(isinstance(each, Over) for each in events):
        best = next(each for each in reversed(outputs) if isinstance(each, Solution)).answer
        guess = rng.choice(port.ask.question.choices).answer
        session.type(best if best and rng.random() < SKILL else guess)
    session.type("no")
    said = " ".join(each.text for each in events if isinstance(each, Said))
    return re.split(r"(?<=[.!?]) ", said), lead_in


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=14)
    heard: set[str] = set()
    with TemporaryDirectory() as home:
        os.environ.update(XDG_STATE_HOME=home, XDG_CONFIG_HOME=home)
        for evening in range(1, parser.parse_args().evenings + 1):
            sentences, lead_in = play(evening, FIRST_EVENING if evening == 1 else ("yes",))
            new = {_SLOTS.sub("_", each.lower()) for each in sentences} - heard
            heard |= new
            words = sum(len(each.split()) for each in new)
            print(f"evening {evening}: {words} words in new sentences; {lead_in} before the roll")


if __name__ == "__main__":
    main()
