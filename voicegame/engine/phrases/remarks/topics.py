"""What a remark is about. The words are in `topics.yaml` and `trouble.yaml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from voicegame.engine.phrases.remarks.patterns import Patterns, searchable
from voicegame.store.data import read_data

Topic = Literal["grown-up", "comfort", "question", "chat"]
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Remark:
    """Something that is neither an answer nor a command."""

    topic: Topic
    kind: str  # the key of its reply
    subject: str = ""  # the word that it turns on, such as a name
    is_for_speaker: bool = True  # if not, it gets no reply when it is spoken


CHAT = Remark("chat", "chat", is_for_speaker=False)


def trouble_in(text: str) -> Remark | None:
    """Whether someone is hurt, ill, afraid or in danger, or she wants a parent."""
    said, rules = searchable(text), _trouble()
    # What is denied or harmless is taken out, so that the rest of the sentence still counts.
    said = rules["harmless"].sub("- ", said)
    if rules["make-believe"].search(said):
        return None
    is_playful = rules["playful"].search(said)
    if rules["urgent"].search(said) or (not is_playful and rules["hurt"].search(said)):
        return Remark("grown-up", "hurt")
    kinds = () if is_playful else ("afraid", "wants a parent")
    return next((Remark("grown-up", kind) for kind in kinds if rules[kind].search(said)), None)


def worry_in(text: str) -> Remark | None:
    """A slighter sign of trouble, which counts in a sentence that is plainly nothing else."""
    said, rules = _trouble()["harmless"].sub("- ", searchable(text)), _trouble()
    is_play = any(rules[kind].search(said) for kind in ("make-believe", "playful", "in the game"))
    return Remark("grown-up", "worry") if rules["worry"].search(said) and not is_play else None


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


def trouble_sentences() -> Iterator[str]:
    """What a recogniser should expect of a child in trouble."""
    data = _data("trouble")
    patterns = _patterns("trouble")
    for kind in ("urgent", "hurt", "afraid", "wants a parent", "worry"):
        yield from (each for pattern in data[kind] for each in patterns.sentences(pattern))


def remark_sentences() -> Iterator[str]:
    """The same for other remarks. An `@` stands where any word may."""
    patterns = _patterns("topics")
    for entry in _data("topics")["remarks"].values():
        yield from (each for pattern in entry["says"] for each in patterns.sentences(pattern))


@cache
def first_names() -> frozenset[str]:
    return frozenset((_HERE / "first_names.txt").read_text("utf-8").split())


def _data(name: str) -> dict[str, Any]:
    return read_data(_HERE / f"{name}.yaml")


def _patterns(name: str) -> Patterns:
    return Patterns(_data("classes") | _data(name)["classes"])


@cache
def _trouble() -> dict[str, re.Pattern[str]]:
    compiled = _patterns("trouble").compiled
    return {kind: compiled(each) for kind, each in _data("trouble").items() if kind != "classes"}


@cache
def _kinds() -> list[tuple[str, dict[str, Any], re.Pattern[str]]]:
    compiled = _patterns("topics").compiled
    return [(kind, e, compiled(e["says"])) for kind, e in _data("topics")["remarks"].items()]
