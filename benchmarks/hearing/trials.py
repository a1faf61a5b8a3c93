"""The trials of hearing: recordings, changed in various ways, and the questions that they meet."""

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.support.corpus import Clip
from benchmarks.support.synthetic import spoken
from models.recipe.responses import read_response
from tests.rigs import acoustics
from voicegame.audio.messages import Pcm
from voicegame.engine.phrases.matcher import match
from voicegame.engine.question import Choice
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.replay import listed_choices

Choices = tuple[Choice, ...]
NUMBERS, CORNERS = "one,two,three,four", "pond,castle,garden,waterfall"
PICTURES = ",".join(name for picture in load_pack(None).pictures for name in picture.names)
_FIRST_NAMES = ",".join(picture.name for picture in load_pack(None).pictures)
_CHILD_FORMS = Path(__file__).with_name("child_forms.tsv")
_HEIGHTS = (1.0, 1.15, 1.3)
_WORD_QUESTIONS = (NUMBERS, "yes,no", "bed,bird,cat,dog,house,tree")
_GAME_QUESTIONS = (
    *(NUMBERS, CORNERS, PICTURES, "yes,no", "red,green,blue,yellow", "fairy,princess,firefly"),
    *("puppy,tiger,dolphin,turtle,unicorn,monkey,robot", "roll,ready,done,finished,start,go"),
)


@dataclass(frozen=True)
class Trial:
    """One sound, the question that it meets, and the answer that it gives, if any."""

    choices: Choices
    sound: Pcm
    answer: str | None
    name: str
    starts_s: float = 0.0  # the answer comes no earlier


def _question(questions: Sequence[str], word: str) -> str | None:
    return next((each for each in questions if word in each.split(",")), None)


@cache
def _asked(model: SpeechModel, listed: str) -> Choices:
    known = (name for name in listed.split(",") if all(map(model.knows, name.split())))
    return listed_choices(",".join(known), model)


def listed_forms() -> list[tuple[str, str]]:
    """Each answer or command, with the model-written phonemes of a small child's way to say it."""
    with _CHILD_FORMS.open(encoding="utf-8", newline="") as file:
        return [(row["meant"], row["said"]) for row in csv.DictReader(file, delimiter="\t")]


def child_forms(model: SpeechModel, voices: Sequence[Path]) -> Iterator[Trial]:
    """A small child's words, in synthetic voices of three heights."""
    for voice in voices:
        for (meant, said), higher in zip(listed_forms(), cycle(_HEIGHTS)):
            question = _question(_GAME_QUESTIONS, meant) or CORNERS
            choices = _asked(model, _FIRST_NAMES if question == PICTURES else question)
            yield Trial(choices, spoken(voice, f"[[ {said}. ]]", higher), meant, said)


def single_words(clips: Sequence[Clip]) -> list[tuple[Clip, str]]:
    """The recordings of numbers, yes, no and six nouns, each with the choices that it answers."""
    words = (clip for clip in clips if clip.kind in ("word", "cut_word"))
    return [(clip, asked) for clip in words if (asked := _question(_WORD_QUESTIONS, clip.text))]


def _said(
    model: SpeechModel,
    these: Sequence[tuple[Clip, str]],
    change: Callable[[np.random.Generator, Pcm], Pcm] = lambda _, sound: sound,
    starts_s: float = 0.0,
) -> Iterator[Trial]:
    rng = np.random.default_rng(0)
    for clip, question in these:
        sound = change(rng, clip.samples())
        yield Trial(_asked(model, question), sound, clip.text, clip.path.name, starts_s)


def rows(
    model: SpeechModel,
    clips: Sequence[Clip],
    rooms: Sequence[Path] = (),
    voices: Sequence[Path] = (),
) -> dict[str, Iterator[Trial]]:
    """Each row's trials are made as they are read."""
    asked, said = partial(_asked, model), partial(_said, model)

    def of(*kinds: str) -> list[Clip]:
        return [clip for clip in clips if clip.kind in kinds]

    words = single_words(clips)
    numbers = [(clip, question) for clip, question in words if question == NUMBERS]
    strays = [(clip, PICTURES) for clip in of("outside_word")]
    strays += [(clip, NUMBERS) for clip in of("other_word")]
    game_words = [(c, _question(_GAME_QUESTIONS, c.text) or CORNERS) for c in of("game_word")]

    def unasked(these: Iterator[Trial]) -> Iterator[Trial]:
        return (replace(trial, answer=None) for trial in these)

    def not_said(question: str, *kinds: str) -> Iterator[Trial]:
        return (Trial(asked(question), c.samples(), None, c.path.name) for c in of(*kinds))

    def misplaced() -> Iterator[Trial]:
        """Single words, each at a short question that it does not answer."""
        for clip, question in zip(of("word", "cut_word", "game_word")[::2], cycle(_WORD_QUESTIONS)):
            if not match(clip.text, asked(question)):
                yield Trial(asked(question), clip.samples(), None, clip.path.name)

    def any_of(kind: str, rng: np.random.Generator) -> Pcm:
        return of(kind)[rng.integers(len(of(kind)))].samples()

    def over_talk(under_db: float, rng: np.random.Generator, word: Pcm) -> Pcm:
        return acoustics.over_talk(rng, word, any_of("talk", rng), under_db)

    def in_room(rng: np.random.Generator, word: Pcm) -> Pcm:
        return acoustics.across_the_room(rng, word, any_of("noise", rng))

    def in_measured_room(rng: np.random.Generator, word: Pcm) -> Pcm:
        room = rooms[int(rng.integers(len(rooms)))]
        return acoustics.through(read_response(room).astype(float), word)

    cut_numbers = [(clip, question) for clip, question in numbers if clip.kind == "cut_word"]
    return {
        "game words": said(game_words),
        "game words and cut numbers": said(game_words + cut_numbers),
        "child forms": child_forms(model, voices),
        "measured rooms": said(game_words * 2 * bool(rooms), in_measured_room),
        "faint microphone": said(game_words, acoustics.faint, 1.0),
        "words": said(words),
        "outside words": not_said(PICTURES, "outside_word"),
        "sentences": not_said(CORNERS, "chatter"),
        "talk 15 dB down": said(numbers, partial(over_talk, 15), 2.5),
        "talk 10 dB down": said(numbers, partial(over_talk, 10), 2.5),
        "game words, talk 12 dB down": said(game_words, partial(over_talk, 12), 2.5),
        "drawn out": said(numbers, lambda _, word: acoustics.drawn_out(word)),
        "stammered": said(words[::3], lambda _, word: acoustics.stammered(word)),
        "shouted": said(words[1::3], lambda _, word: acoustics.peaking_at(90_000, word)),
        "whispered": said(words[2::3], acoustics.whispered),
        "noisy room": said(words[::3], in_room, 2.0),
        "sentences, at a number": not_said(NUMBERS, "chatter"),
        "sentences, at a picture": not_said(PICTURES, "chatter"),
        "sentences, at yes or no": not_said("yes,no", "chatter"),
        "outside words, at a corner": not_said(CORNERS, "outside_word"),
        "misplaced words": misplaced(),
        "other words": not_said(NUMBERS, "other_word"),
        "stray words, talk 12 dB down": unasked(said(strays, partial(over_talk, 12), 2.5)),
        "noise": not_said(NUMBERS, "noise"),
        "television": not_said(NUMBERS, "talk"),
    }
