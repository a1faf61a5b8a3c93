"""The time from a tap to the first paint of its result, in Chromium, in typed play."""

import os
import statistics
import tempfile

from playwright.sync_api import Browser

from tests.rigs.browser import chromium, showing
from tests.rigs.process import Playing

TAPS = 20
RUNS = (("firefly", 1000), ("fairy", 1000), ("firefly", 0))  # the game, and the ms between taps
# The baseline is a tap that changes nothing, and waits only for the next paint.
_TIME_A_TAP = """(isReal) => new Promise((done) => {
    const began = performance.now();
    const ended = () => done(performance.now() - began);
    const painted = () => requestAnimationFrame(() => setTimeout(ended));
    if (!isReal) return painted();
    const key = document.body.dataset.ask;
    new MutationObserver((_, observer) => {
        if (document.body.dataset.ask !== key) { observer.disconnect(); painted(); }
    }).observe(document.body, { attributes: true });
    document.querySelector("main button[data-answer]").click();
})"""


def measure(browser: Browser, name: str, gap_ms: int) -> None:
    taps, idle = list[float](), list[float]()
    with tempfile.TemporaryDirectory() as home, browser.new_page() as page:
        env = os.environ | {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")}
        with Playing(name, "--players", 2, "--seed", 1, "--text", "--screen", env=env) as game:
            page.goto(game.next("screen")["table"])
            showing(page)
            while len(taps) < TAPS and not page.locator(".podium").count():
                page.wait_for_timeout(gap_ms)
                idle.append(page.evaluate(_TIME_A_TAP, False))
                taps.append(page.evaluate(_TIME_A_TAP, True))
    median, baseline = statistics.median(taps), statistics.median(idle)
    print(
        f"{name}, {len(taps)} taps {gap_ms} ms apart: median {median:.0f} ms, "
        f"slowest {max(taps):.0f} ms, {median / baseline:.1f} times a paint alone"
    )


def main() -> None:
    with chromium() as browser:
        for name, gap_ms in RUNS:
            measure(browser, name, gap_ms)


if __name__ == "__main__":
    main()
