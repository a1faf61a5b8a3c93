"""Typed play: one line for each question, printed narration, and no time-outs."""

from dataclasses import replace

from voicegame.engine.events import Event
from voicegame.engine.inputs import Answer, Input
from voicegame.engine.outputs import Output
from voicegame.engine.phrases.understanding import understand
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
        text = text if len(text) <= MAX_LINE else ""
        self._port.refresh()  # the words are matched against the question as it then stands
        understood = understand(text, self._port.ask.understood)
        answer = Answer(None, "text", text=text, understood=understood)
        if found := understood.match:
            self.send(replace(answer, answer=found.answer, sure=found.sure))
        else:
            self.send(replace(answer, is_try=bool(text.strip()) and not understood.remark))

    def send(self, message: Input) -> None:
        self._port.send(message)
        if not self._port.finished:
            self._port.send("listening")

    def _show(self, output: Output) -> None:
        if isinstance(output, Event):
            self._record(output)
        elif isinstance(output, Line) and output.text:
            self._record(said(output))
