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
