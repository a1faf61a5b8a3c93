"""The time from a tap to the first paint of its result, in Chromium, in typed play."""

import os
import statistics
import tempfile

from tests.rigs.browser import chromium, showing
from tests.rigs.process import Playing

TAPS = 40
# The baseline is a tap that changes nothing, and waits only for the next paint.
_TIME_A_TAP = """(isReal) => new Promise((done) => {
    const began = performance.now();
    const painted = () => requestAnimationFrame(() => done(performance.now() - began));
    if (!isReal) return painted();
    const key = document.body.dataset.ask;
    new MutationObserver((_, observer) => {
        if (document.body.dataset.ask !== key) { observer.disconnect(); painted(); }
    }).observe(document.body, { attributes: true });
    document.querySelector("main button[data-answer]").click();
})"""


def main() -> None:
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        env = os.environ | {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")}
        with Playing("firefly", "--players", 2, "--seed", 1, "--text", "--screen", env=env) as game:
            page = browser.new_page()
            page.goto(game.next("screen")["table"])
            showing(page)
            pairs = [[page.evaluate(_TIME_A_TAP, real) for real in (1, 0)] for _ in range(TAPS)]
    taps, idle = zip(*pairs, strict=True)
    median, baseline = statistics.median(taps), statistics.median(idle)
    print(f"Median {median:.0f} ms, slowest {max(taps):.0f} ms, over {TAPS} taps")
    print(f"That is {median / baseline:.1f} times the wait for a paint alone ({baseline:.0f} ms)")


if __name__ == "__main__":
    main()
