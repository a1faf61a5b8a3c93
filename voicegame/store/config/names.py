"""Names as a parent types them: joined by "and", in quotes, with a full stop or with a note."""

import difflib
import re
import unicodedata
from collections.abc import Sequence

from voicegame.store.values import items_in

_JOINED = re.compile(r"(?:^|\s)and\s|[&+/|\u3001\uff0c]|\s[-\u2013\u2014]|^name:", re.IGNORECASE)
_QUOTED = (
    r"""[\u201c\u201d\u201e"][^\u201c\u201d"]+[\u201c\u201d"]|(?<!\w)[\u2018'].+?[\u2019'](?!\w)"""
)
_NOTE = r"[(\[]([^()\[\]]*)[)\]]"
_ABBREVIATED = re.compile(r"(?:^|[\s.])(?:[^\W\d]|jr|sr|jnr|snr|st|dr|mr|mrs|ms)\.$|\.\.$", re.I)
_NEEDS = {
    "blind": re.compile(r"(is )?blind|can(not|.?t) see"),
    "deaf": re.compile(r"(is )?deaf|can(not|.?t) hear"),
    "little_one": re.compile(r"(is )?(a )?little[ _-]one"),
}
_LEAST_LIKENESS = 0.8


def split(text: str) -> list[str]:
    """The names in `text`, with nothing taken off them."""
    parts = (part for item in items_in(text) for part in _JOINED.split(item))
    return [name for part in parts if (name := part.strip())]


def split_outside_quotes(text: str) -> list[str]:
    """As `split`, but quotes and brackets keep what is in them together."""
    hidden: dict[str, str] = {}

    def hide(found: re.Match[str]) -> str:
        hidden[token := f"x\0{len(hidden)}\0"] = found[0]
        return token

    spaced = re.sub(r"(?<=[\u201d\u2019]) +(?=[\u201c\u2018])", ", ", text)  # with no commas
    names = split(re.sub(f"{_QUOTED}|{_NOTE}", hide, spaced))
    return [re.sub("x\0\\d+\0", lambda at: hidden.get(at[0], at[0]), name) for name in names]


def count_quoted(text: str) -> int:
    return len(re.findall(_QUOTED, text))


def as_meant(typed: str) -> dict[str, object]:
    """A player's name without its punctuation, and any needs that a note in brackets gives."""
    name, needs = _without_stop(typed), {}
    if noted := re.fullmatch(rf"(.+?)\s*{_NOTE}", name):
        named = [_need(remark.lower()) for remark in split(noted[2])]
        if named and all(named):
            name, needs = noted[1], dict.fromkeys(named, True)
    if re.fullmatch(_QUOTED, name):
        name = _without_stop(name[1:-1].strip(" ,"))
    return {"name": name.strip("\u201c\u201d\u201e ") or typed, **needs}


def has_note(name: str) -> bool:
    return bool(re.search(r"[()\[\]\u201c\u201d]", name))


def corrections(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """The names that were only respelt, such as Zoe to Zoë, each with its new spelling."""
    found: dict[str, str] = {}
    for seat, old in enumerate(before):
        for at, new in enumerate(after) if old not in after else ():
            likeness = difflib.SequenceMatcher(None, _letters(old), _letters(new)).ratio()
            is_alike = likeness == 1 or (at == seat and likeness >= _LEAST_LIKENESS)
            if is_alike and new not in (*before, *found.values()):
                found.setdefault(old, new)
    return found


def _letters(name: str) -> str:
    bare = unicodedata.normalize("NFKD", re.sub(_NOTE, "", name)).casefold()
    return "".join(filter(str.isalnum, bare)) or name


def _without_stop(name: str) -> str:
    return name if _ABBREVIATED.search(name) else name.removesuffix(".").rstrip() or name


def _need(remark: str) -> str:
    return next((need for need, words in _NEEDS.items() if words.fullmatch(remark)), "")
