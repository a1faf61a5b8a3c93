"""A set of pictures: the built-in one, or a family's own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voicegame.api import Phrasebook, Stroke, read_data
from voicegame.games.fairy.pictures import checks
from voicegame.games.fairy.pictures.schema import Entry, PackFile
from voicegame.store.document import Source, read_document
from voicegame.store.values import did_you_mean

BUILT_IN = Path(__file__).with_name("pictures.yaml")


@dataclass(frozen=True)
class Picture:
    """One picture card."""

    name: str
    names: tuple[str, ...]  # `name`, then the others that children use
    spoken: str  # as in a sentence: "an ice cream"
    tellings: tuple[tuple[str, ...], ...]  # at least one, and none is empty
    strokes: tuple[Stroke, ...]  # one for each line of a telling, or none; 0 to 100, y down
    clues: tuple[str, ...] = ()  # words that describe it

    @property
    def telling(self) -> tuple[str, ...]:
        return self.tellings[0]


@dataclass(frozen=True)
class Pack:
    """The pictures that a game is played with."""

    pictures: tuple[Picture, ...]

    @property
    def names(self) -> list[str]:
        return [picture.name for picture in self.pictures]


def load_pack(path: Path | None, knows: Callable[[str], bool] | None = None) -> Pack:
    """The pack at `path`, or the built-in one. `knows` says if the model can hear a word."""
    if path is None:
        return Pack(tuple(map(_picture, _built_in_entries().values())))
    document = read_document(path, PackFile)
    source = document.source
    checks.check_count(len(document.content.pictures), source)
    entries = [_completed(entry, at, source) for at, entry in enumerate(document.content.pictures)]
    checks.check_names(entries, source)
    checks.check_tellings(entries, source)
    if knows:  # a borrowed name that the model lacks is no fault of the parent's
        checks.check_words(document.content.pictures, source, knows)
    return Pack(tuple(map(_picture, entries)))


@cache
def _built_in_entries() -> dict[str, Entry]:
    return {entry.name: entry for entry in PackFile(**read_data(BUILT_IN)).pictures}


def _completed(entry: Entry, at: int, source: Source) -> Entry:
    """An entry with no telling of its own borrows the built-in picture of its name."""
    if entry.telling:
        return entry
    built_in = _built_in_entries()
    named = {name: known for known in built_in.values() for name in known.names}
    if entry.strokes or entry.name not in named:
        like = did_you_mean(entry.name, built_in)
        hint = "" if entry.strokes else f", or name a built-in picture. {like}"
        raise source.error(("pictures", at), f"`{entry.name}` has no `telling`. Add one{hint}")
    known = named[entry.name]
    given = {key: getattr(entry, key) for key in entry.model_fields_set - {"telling", "strokes"}}
    if entry.name != known.name:
        given = {"also": known.names, "spoken": ""} | given
    borrowed = known.model_copy(update=given)
    if entry.retellings:
        return borrowed
    # The family's own names may be words of a built-in retelling, which is no fault of theirs.
    safe = tuple(
        lines
        for lines in known.retellings
        if not any(checks.says(line, name) for line in lines for name in borrowed.names)
    )
    return borrowed.model_copy(update={"retellings": safe})


def _picture(entry: Entry) -> Picture:
    article = "an" if entry.name[0] in "aeio" or entry.name.startswith(("um", "unc")) else "a"
    spoken = entry.spoken or f"{article} {entry.name}"
    tellings = (entry.telling, *entry.retellings)
    alike = (name for name, known in _built_in_entries().items() if entry.name in known.names)
    clues = (*entry.clues, *Phrasebook(BUILT_IN).clues(next(alike, "")))
    return Picture(entry.name, entry.names, spoken, tellings, entry.strokes, clues)
