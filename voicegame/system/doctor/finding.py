"""What the doctor's checks report."""

from functools import partial
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """The result of one check. With a note play works, and with a problem it does not."""

    verdict: Literal["OK", "Note", "Problem"]
    text: str  # with the cure, where one is needed


ok = partial(Finding, "OK")
note = partial(Finding, "Note")
problem = partial(Finding, "Problem")
