"""What the parts of the engine that reply to an input have in common."""

from voicegame.engine.dialogue.dialogue import Dialogue
from voicegame.engine.dialogue.explanations import Explainer
from voicegame.engine.dialogue.manager import DialogueManager
from voicegame.engine.narration import Narration
from voicegame.engine.setup.flow import Flow
from voicegame.engine.table import Table

Parts = tuple[Table, Dialogue, Flow, DialogueManager]


class Handler:
    """Replies to one kind of input. It changes the parts only by calling their methods."""

    def __init__(self, parts: Parts) -> None:
        self._table, self._dialogue, self._flow, self._manager = parts
        self._narration = Narration(self._table)
        self._explainer = Explainer(self._table)
