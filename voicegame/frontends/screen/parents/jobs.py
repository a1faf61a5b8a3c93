"""Work that outlasts a request, such as a download. The page follows it by its report."""

import logging
import threading
from collections.abc import Callable

from voicegame.errors import UserError
from voicegame.frontends.screen.page import Json
from voicegame.frontends.screen.parents.words import explained, message

log = logging.getLogger(__name__)
Report = Callable[..., None]  # takes the fields that have changed


class Job:
    """One piece of work at a time, on a thread of its own."""

    def __init__(self) -> None:
        self.report: Json = {"running": False}  # replaced whole, so that any thread can read it

    def start(self, work: Callable[[Report], None]) -> None:
        """If it is under way already, as from another tab, that run goes on."""
        if not self.report["running"]:
            self.report = {"running": True}
            threading.Thread(target=self._run, args=(work,), name="job", daemon=True).start()

    def forget_failure(self) -> None:
        if self.report.get("error") and not self.report["running"]:
            self.report = {"running": False}

    def _run(self, work: Callable[[Report], None]) -> None:
        try:
            work(self._update)
        except UserError as error:
            self._update(error=explained(error))
        except Exception:
            log.exception("The parents' page could not finish its work.")
            self._update(error=message("failed"))
        self._update(running=False)

    def _update(self, **fields: object) -> None:
        self.report = self.report | fields
