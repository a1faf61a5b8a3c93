"""Makes one press of a button that is held, or whose contacts chatter."""

import math
from collections import defaultdict

BUTTON_REST_S = 0.15  # remotes that cannot be held pulse about nine times a second
TAG_REST_S = 2.0  # some readers type a tag again and again while it lies there


class Debouncer:
    """A filter that drops a press within `rest_s` of the same control's last signal."""

    def __init__(self, rest_s: float) -> None:
        self._rest_s = rest_s
        self._last_s: dict[str, float] = defaultdict(lambda: -math.inf)

    def is_new(self, control: str, down: bool, at_s: float) -> bool:
        """Whether this is a press of a control that had come to rest."""
        rested = at_s - self._last_s[control] >= self._rest_s
        self._last_s[control] = at_s
        return down and rested
