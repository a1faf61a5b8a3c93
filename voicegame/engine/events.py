"""The referee's record."""

from dataclasses import dataclass
from typing import Any

from voicegame.engine.question import Line


@dataclass(frozen=True)
class Event:
    type: str
    fields: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def as_json(self) -> dict[str, Any]:
        return {"type": self.type, **self.fields}


def event(type: str, **fields: object) -> Event:
    return Event(type, fields)


Output = Line | Event
