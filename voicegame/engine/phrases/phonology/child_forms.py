"""A small child's ways to say a word, worked out by the rules in `child_forms.yaml`."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from voicegame.engine.phrases.phonology.pronunciations import STRESS, VOWELS, with_stress
from voicegame.store.data import read_data

MARK = "~"  # begins the spelling of a form, so that it is no other word of a model's
MOST_FORMS = 20  # of one word
_DATA = read_data(Path(__file__).with_name("child_forms.yaml"))
_BRITISH_CHANCE = 0.7
_LEAST_CHANCE = 0.04
_SHORTEST = 2  # phones
_CLASSES = {"V": f"[{re.escape(VOWELS + STRESS)}]", "K": f"[^{re.escape(VOWELS + STRESS)}]"}


class Form(NamedTuple):
    """One way to say a word, other than the dictionary's."""

    stressed: str  # its phones, as in the table of pronunciations
    chance: float

    @property
    def phones(self) -> str:
        return self.stressed.replace(STRESS, "")

    @property
    def spelling(self) -> str:
        return MARK + "".join(_DATA["spelling"].get(phone, phone) for phone in self.phones)


def _compiled(rule: dict[str, Any]) -> Callable[[str], str]:
    pattern = f"[{rule['swap'][0]}]{rule.get('where', '')}" if "swap" in rule else rule["from"]
    found = re.compile(re.sub("[VK]", lambda name: _CLASSES[name[0]], pattern))
    if "swap" not in rule:
        return partial(found.sub, rule["to"])
    swapped = dict(zip(*rule["swap"], strict=True))
    return partial(found.sub, lambda phone: swapped[phone[0]])


_PROCESSES = [
    [(_compiled(rule), float(rule["chance"])) for rule in rules]
    for rules in _DATA["processes"].values()
]
_BRITISH = [_compiled(rule) for rule in _DATA["british"]]
_SHORT_O = _compiled(_DATA["short o"])


def british(word: str, phones: str) -> str:
    """The dictionary's American `phones`, as they are said in southern Britain."""
    if re.search(_DATA["short o"]["spelt"], word):
        phones = _SHORT_O(phones)
    for rule in _BRITISH:
        phones = rule(phones)
    return phones


@lru_cache(1024)
def child_forms(word: str) -> tuple[Form, ...]:
    """The likeliest first, British ones among them. A word that is not in the table has none."""
    usual = with_stress(word)
    found = {british(word, way): _BRITISH_CHANCE for way in usual[:1]}
    found |= dict.fromkeys(usual[:1], 1.0)
    listed = {way for way in usual if way not in found} | set(usual[:1])
    for rules in _PROCESSES:
        for phones, so_far in list(found.items()):
            for change, chance in rules:
                changed = re.sub(r"(.)\1", r"\1", change(phones))
                if so_far * chance >= max(_LEAST_CHANCE, found.get(changed, 0)):
                    found[changed] = so_far * chance
    forms = (Form(*each) for each in found.items() if each[0] not in listed)
    ranked = sorted(forms, key=lambda form: -form.chance)
    return tuple(form for form in ranked if len(form.phones) >= _SHORTEST)[:MOST_FORMS]
