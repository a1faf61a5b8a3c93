"""Cutting a sentence at its commas, where a voice would pause anyway."""

import re
from collections import Counter

_LONGEST_PIECE = 40  # letters; Piper takes 1 MB for each while it renders


def clauses(sentence: str) -> list[str]:
    """Each keeps its comma, so that it is said as if more were to follow."""
    return re.split(r"(?<=[,;:]) ", sentence)


def pieces(sentence: str) -> list[str]:
    """The sentence, whole if it is short, and otherwise in runs of clauses."""
    found: list[str] = []
    for clause in clauses(sentence):
        if found and len(found[-1]) + len(clause) < _LONGEST_PIECE:
            found[-1] += f" {clause}"
        else:
            found.append(clause)
    return found


def worth_keeping(uses: Counter[str], common: int) -> Counter[str]:
    """Sentences used `common` times stay whole, and the rest go by clauses if they share any.

    "Not a fish, but a star!" has 552 forms, and only 48 clauses.
    """
    sharers = Counter(clause for sentence in uses for clause in set(clauses(sentence)))
    kept: Counter[str] = Counter()
    for sentence, times in uses.items():
        is_cut = times < common and any(sharers[clause] > 1 for clause in clauses(sentence))
        kept.update(dict.fromkeys(clauses(sentence) if is_cut else [sentence], times))
    return kept
