"""Typed play: one line for each question, printed narration, and no time-outs."""

from voicegame.engine.events import Event
from voicegame.engine.inputs import Answer, Input
from voicegame.engine.outputs import Output
from voicegame.engine.phrases.matcher import match
from voicegame.engine.question import Line
from voicegame.frontends.port import Port
from voicegame.frontends.record import Record, said

MAX_LINE = 500  # characters; no answer is longer


class TypedSession:
    """The front end that takes lines of text, and records each line of narration at once."""

    def __init__(self, port: Port, record: Record) -> None:
        self._port = port
        self._record = record
        port.subscribers.append(self._show)

    def type(self, text: str) -> None:
        found = match(text, self._port.ask.understood) if len(text) <= MAX_LINE else None
        self.send(Answer(found.answer if found else None, "text", not found or found.sure))

    def send(self, message: Input) -> None:
        self._port.send(message)
        if not self._port.finished:
            self._port.send("listening")

    def _show(self, output: Output) -> None:
        if isinstance(output, Event):
            self._record(output)
        elif isinstance(output, Line) and output.text:
            self._record(said(output))
