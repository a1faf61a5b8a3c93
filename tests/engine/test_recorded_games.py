"""Whole games, as the first release played them. Wording may change, but events may not."""

import json
from pathlib import Path

import pytest

from tests.rigs.typed import Typed

RECORDS = sorted((Path(__file__).parents[1] / "samples/games").glob("*.jsonl"))


def comparable(event):
    """A record keeps only the first four answers of each question."""
    return event | {"choices": list(event["choices"])[:4]} if event["type"] == "ask" else event


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_the_same_answers_give_the_same_events(record):
    head, *events = map(json.loads, record.read_text().splitlines())
    play = Typed(head["game"], head["players"], head["seed"], **head["settings"])
    play.type(*head["typed"])
    assert [comparable(event) for event in play.events if event["type"] != "say"] == events
