"""What a remark is about. The words are in `topics.yaml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from voicegame.engine.phrases.remarks.distress import signs
from voicegame.engine.phrases.remarks.patterns import Patterns, searchable
from voicegame.store.data import read_data

Topic = Literal["grown-up", "comfort", "question", "chat"]
_TOPICS = Path(__file__).with_suffix(".yaml")
REPLIES = _TOPICS.with_name("replies.yaml")
_TROUBLES = ("hurt", "afraid", "wants a parent")  # each has a reply of its own


@dataclass(frozen=True)
class Remark:
    """Something that is neither an answer nor a command."""

    topic: Topic
    kind: str  # the key of its reply
    subject: str = ""  # the word that it turns on, such as a name
    is_for_speaker: bool = True  # if not, it gets no reply when it is spoken


CHAT = Remark("chat", "chat", is_for_speaker=False)
MURMUR = Remark("chat", "murmur", is_for_speaker=False)  # a "yes" or an "oh" to no question
UPSET = Remark("comfort", "upset")


def trouble(text: str) -> Remark:
    """The remark, for a sentence that tells of trouble."""
    found = set(signs(text))
    return Remark("grown-up", next((kind for kind in _TROUBLES if f"<{kind}>" in found), "trouble"))


def remark_in(text: str) -> Remark | None:
    """The first kind of remark that `text` is, trouble aside."""
    said = searchable(text)
    for kind, entry, pattern in _kinds():
        if found := pattern.search(said):
            subject = next(filter(None, found.groups()), "")
            if "among" in entry and subject not in first_names():
                continue
            return Remark(entry["topic"], kind, subject, "overheard" not in entry)
    return None


def remark_sentences() -> Iterator[str]:
    """What a recogniser should expect of them. An `@` stands where any word may."""
    patterns = Patterns.of(_TOPICS)
    for entry in _remarks().values():
        yield from (each for pattern in entry["says"] for each in patterns.sentences(pattern))


@cache
def first_names() -> frozenset[str]:
    return frozenset(_TOPICS.with_name("first_names.txt").read_text("utf-8").split())


def _remarks() -> dict[str, dict[str, Any]]:
    remarks: dict[str, dict[str, Any]] = read_data(_TOPICS)["remarks"]
    return remarks


@cache
def _kinds() -> list[tuple[str, dict[str, Any], re.Pattern[str]]]:
    compiled = Patterns.of(_TOPICS).compiled
    return [(kind, entry, compiled(entry["says"])) for kind, entry in _remarks().items()]
