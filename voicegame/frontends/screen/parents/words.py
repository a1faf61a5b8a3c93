"""The page's own words, and messages for a terminal put into words that suit it."""

import re
from pathlib import Path

from voicegame.errors import UserError
from voicegame.store.data import read_data
from voicegame.store.document import LineError

WORDS = read_data(Path(__file__).with_name("words.yaml"))
_COMMAND = re.compile(r"`(?:voicegame|sudo|systemctl|brew|alsamixer|--|\S*python)[^`]*`")
_TERMINAL_CLAUSE = r"(?<=another) with \0|,? or (?!choose)[^,.\0]*\0"
_PLACE = re.compile(r"^.*?, line \d+: ")


class RefusalError(UserError):
    """A refusal that is in the page's words already."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(message(key, **values))


def message(key: str, **values: object) -> str:
    return str(WORDS["messages"][key]).format(**values)


def explained(error: UserError) -> str:
    if isinstance(error, RefusalError):
        return str(error)
    text = in_plain_words(str(error))
    if isinstance(error, LineError):
        return message("in a file", name=error.path.name, line=error.line, cause=text)
    return text


def in_plain_words(text: str) -> str:
    """`text` without its file and key, and without the cures that need a terminal."""
    text = re.sub(r"^`[\w.]+`: ", "", _PLACE.sub("", text))
    text = re.sub(_TERMINAL_CLAUSE, "", _COMMAND.sub("\0", text))
    for phrase, plainer in WORDS["plainer"].items():
        text = re.sub(phrase, plainer, text)
    sentences = re.split(r"(?<=[.?]) (?=[A-Z\0])", text)
    kept = " ".join(each for each in sentences if "\0" not in each) or message("failed")
    kept = re.sub("`([^`]*)`", "\u201c\\1\u201d", kept).replace("`", "")
    return kept[0].upper() + kept[1:]
