"""The table in real Chromium."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        assert path, "Chromium is missing. Run script/setup test."
        yield playwright.chromium.launch(executable_path=path, args=list(flags))


def showing(page, other_than=""):
    """Wait for a question, and give its key. At the end of play, that is empty."""
    # The page's own policy forbids `eval`, which wait_for_function needs.
    page.wait_for_selector(f'body[data-ask]:not([data-ask="{other_than}"])', state="attached")
    return page.get_attribute("body", "data-ask")


def tap(page, answer):
    key = showing(page)
    page.click(f'button[data-answer="{answer}"]', force=True)
    showing(page, other_than=key)


def draw(page, card):
    """Draw that picture on the slate, with the mouse."""
    box = page.locator(".finger").bounding_box()
    for stroke in page.request.get(page.url + "art").json()["games"]["fairy"]["drawings"][card]:
        for index, (x, y) in enumerate([*stroke[:: 1 + len(stroke) // 12], stroke[-1]]):
            page.mouse.move(box["x"] + x * box["width"] / 100, box["y"] + y * box["height"] / 100)
            if not index:
                page.mouse.down()
        page.mouse.up()


MISFITS = """() => {
    const all = [...document.querySelectorAll("button:enabled, #players li, footer, .podium")]
        .filter((each) => each.getClientRects().length && !each.closest("[inert]"));
    const boxes = all.map((each) => each.getBoundingClientRect());
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return all.filter((each, at) => {
        const box = boxes[at];
        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
            || (each.matches("button") && Math.min(box.width, box.height) < 43.5)
            || (each.matches("button") && !each.matches(".place") && !each.querySelector("path"))
            || (each.matches("button") && each.querySelector("text"))
            || (!each.matches(".place") && boxes.some((b, n) => overlap(box, b)
                && !each.contains(all[n]) && !all[n].contains(each)));
    }).map((each) => each.textContent);
}"""


def misfits(page):
    """What is off the screen or overlaps, and each button that is small or has no picture."""
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return page.evaluate(MISFITS)
