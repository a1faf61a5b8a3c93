"""The engine's own `transitions` machines, whose tables are written as the games' are."""

from typing import Any, ClassVar

from transitions import Machine


class StateMachine:
    """An object whose `state` changes only by rows of a table. It starts where the first leads."""

    TRANSITIONS: ClassVar[list[dict[str, Any]]]

    def __init__(self) -> None:
        states = list(dict.fromkeys(row["dest"] for row in self.TRANSITIONS))
        self.state: str = states[0]
        # With no model of its own, it adds no methods to this object.
        self._machine = Machine(None, states, self.state, self.TRANSITIONS, auto_transitions=False)

    def _trigger(self, name: str) -> None:
        """Take the first row whose conditions hold. With no row for this state, it is an error."""
        self._machine.events[name].trigger(self)
