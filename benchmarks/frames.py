"""Records a short game as sheets of frames with the captions hidden, for someone to retell.

The game is played by touch, in real time and with no sound, on a phone and a tablet at once.
"""

import argparse
import io
import os
import tempfile
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from queue import Empty
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page

from tests.rigs.browser import chromium, draw, showing
from tests.rigs.process import Playing

SIZES = {"phone": (390, 664), "tablet": (1024, 768)}
SHEETS = {"phone": (5, 2, 1.0), "tablet": (3, 3, 0.6)}  # columns, rows and scale
SETTLE_MS, LOOK_MS = 300, 1000
_HIDE_CAPTIONS = """() => document.querySelectorAll("#captions, #heard span")
    .forEach((each) => { each.style.visibility = "hidden"; })"""


@dataclass(frozen=True)
class Plan:
    """A game with a seed that soon brings each kind of turn, and what else is tapped."""

    game: str
    players: int
    seed: int
    asides: dict[int, tuple[str, ...]]  # after so many answers
    config: str = ""


LAST_ROUND = ("pause", "last round", "yes")
PLANS = {
    "firefly": Plan("firefly", 1, 1, {7: LAST_ROUND}),
    "firefly-naming": Plan(
        "firefly",
        2,
        2,
        {
            2: ("undo",),
            3: ("pause", "join", "yes"),
            6: ("pause", "skip turn", "yes", "pause", "leave", "no", "yes", *LAST_ROUND),
        },
        "name_the_light: yes",
    ),
    "fairy": Plan("fairy", 3, 7, {2: ("what could it be",), 7: LAST_ROUND}),
    "fairy-contest": Plan("fairy-contest", 3, 3, {13: LAST_ROUND}),
    "fairy-alone": Plan("fairy", 1, 3, {3: LAST_ROUND}),
}


class Recording:
    """One game, its frames at each size, and the transcript by frame."""

    def __init__(self, game: Playing, pages: dict[str, Page]) -> None:
        self.frames: dict[str, list[Image.Image]] = {size: [] for size in pages}
        self.transcript: list[str] = []
        self._game, self._pages = game, pages
        self._shots: dict[str, bytes] = {}  # the latest; a frame that is the same is left out
        self._hands = cycle(pages.values())  # each drawer takes the other device
        self._page = next(self._hands)
        self._is_right = cycle((False, True, True))

    def follow_narrator(self) -> dict[str, Any] | None:
        """Take a frame as each line is said, and give the question that follows, if any does."""
        ask: dict[str, Any] | None = None
        while True:
            try:
                event = self._game.next(None, timeout_s=2.5 if ask else 40)
            except EOFError:
                self._shoot("(the end)")
                return None
            except Empty:
                assert ask
                self._page.wait_for_selector('main [data-answer][aria-disabled="false"]')
                self._shoot(f"(asking: {ask['id']})", LOOK_MS)
                return ask
            if event["type"] == "say":
                self._shoot(event["text"])
            ask = event if event["type"] == "ask" else ask

    def answer(self, ask: dict[str, Any]) -> None:
        if ask["id"] == "done" and self._page.locator(".finger").count():
            draw(self._page, self._latest("drawn")["card"])
            self._shoot("(she has drawn it)")
        elif ask["id"] in ("done", "start"):
            self._page = next(self._hands)
            self._page.hover(".secret")
            self._page.mouse.down()
            self._shoot(f"(the drawer holds the card: {self._latest('drawn')['card']})")
            self._page.mouse.up()
        self.tap(self._choose(ask))

    def tap(self, choice: str) -> None:
        self.transcript.append(f"      > {choice}")
        self._page.tap(f'button[data-answer="{choice}"]')

    def _choose(self, ask: dict[str, Any]) -> str:
        choices: list[str] = list(ask["choices"])
        if ask["id"] not in ("touch", "light", "guess", "steal_picture"):
            return choices[0]
        right = self._right_answers(ask["id"])
        is_right = ask["id"] == "steal_picture" or next(self._is_right)
        fitting = [each for each in right if each in choices] if is_right else []
        return next(iter(fitting or [each for each in choices if each not in right] or choices))

    def _right_answers(self, question: str) -> list[str]:
        if question == "guess":
            return [self._latest("drawn")["card"]]
        if question == "steal_picture":
            owner = [each["answer"] for each in self._all("heard")][-2]
            return [e["card"] for e in self._all("laid") if (e["owner"], e["place"]) == (owner, 1)]
        corners = dict(self._latest("placed")["corners"])
        for one, other in (swap["corners"] for swap in self._all("swapped")):
            corners[one], corners[other] = corners[other], corners[one]
        places = {colour: corner for corner, colour in corners.items()}
        wanted: list[str] = self._latest("rolled")["wanted"]
        return wanted if question == "light" else [places[colour] for colour in wanted]

    def _all(self, kind: str) -> list[dict[str, Any]]:
        return [event for event in self._game.events if event["type"] == kind]

    def _latest(self, kind: str) -> dict[str, Any]:
        return self._all(kind)[-1]

    def _shoot(self, truth: str, wait_ms: int = SETTLE_MS) -> None:
        self._page.wait_for_timeout(wait_ms)
        shots = {size: page.screenshot(type="jpeg") for size, page in self._pages.items()}
        for size, shot in shots.items() if shots != self._shots else ():
            self.frames[size].append(Image.open(io.BytesIO(shot)))
        self._shots = shots
        self.transcript.append(f"{len(self.frames['phone']):4}  {truth}")


def save_sheets(frames: list[Image.Image], size: str, stem: Path) -> None:
    columns, rows, scale = SHEETS[size]
    width, height = (round(each * scale) for each in SIZES[size])
    for sheet_number, first in enumerate(range(0, len(frames), columns * rows), 1):
        sheet = Image.new("RGB", (columns * (width + 8), rows * (height + 26)), "white")
        for at, frame in enumerate(frames[first : first + columns * rows]):
            x, y = at % columns * (width + 8), at // columns * (height + 26)
            ImageDraw.Draw(sheet).text((x + 4, y + 2), str(first + at + 1), "black", font_size=20)
            sheet.paste(frame.resize((width, height)), (x, y + 26))
        sheet.save(f"{stem}-{size}-{sheet_number:02}.png")


def record(browser: Browser, plan: Plan) -> Recording:
    # With no motion, no frame is caught halfway through an animation.
    context = browser.new_context(has_touch=True, reduced_motion="reduce")
    with tempfile.TemporaryDirectory() as home, context:
        config = Path(home, "config.yaml")
        config.write_text(f"speaker: no such card\npatience: off\n{plan.config}")
        env = os.environ | {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")}
        flags = "--players", plan.players, "--seed", plan.seed, "--screen", "--config", config
        pages = {size: context.new_page() for size in SIZES}
        with Playing(plan.game, *flags, env=env) as game:
            address = game.next("screen")["table"]
            for size, page in pages.items():
                page.set_viewport_size({"width": SIZES[size][0], "height": SIZES[size][1]})
                page.goto(address)
                showing(page)
                page.evaluate(_HIDE_CAPTIONS)
            recording = Recording(game, pages)
            ask, answers = recording.follow_narrator(), 0
            while ask:
                recording.answer(ask)
                ask, answers = recording.follow_narrator(), answers + 1
                for aside in plan.asides.get(answers, ()):
                    recording.tap(aside)
                    ask = recording.follow_narrator()
    return recording


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", type=Path, help="the folder for the sheets of frames")
    parser.add_argument("transcripts", type=Path, help="the folder for what really happened")
    parser.add_argument("--only", nargs="+", choices=PLANS, default=list(PLANS))
    arguments = parser.parse_args()
    for folder in (arguments.sheets, arguments.transcripts):
        folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for name in arguments.only:
            recording = record(browser, PLANS[name])
            for size, frames in recording.frames.items():
                save_sheets(frames, size, arguments.sheets / name)
            (arguments.transcripts / f"{name}.txt").write_text("\n".join(recording.transcript))


if __name__ == "__main__":
    main()
