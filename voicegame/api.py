"""All that a game imports. Later releases keep these names, which docs/reference.md lists."""

from voicegame.audio.samples import Samples
from voicegame.audio.sounds import Sound
from voicegame.audio.synthesis import (
    BELL,
    BRASS,
    FLUTE,
    PURE,
    REED,
    WOOD,
    hiss,
    note,
    together,
    tune,
)
from voicegame.engine.audience import Only
from voicegame.engine.chance import Chance
from voicegame.engine.events import Event, Over, Started, Vocabulary
from voicegame.engine.game import Asking, Game, Plan
from voicegame.engine.narration import Narration, joined, number, with_music, with_scores
from voicegame.engine.outputs import Output
from voicegame.engine.phrases.clues import ranked
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.phrases.matcher import plain_words
from voicegame.engine.phrases.phrasebook import Phrasebook
from voicegame.engine.question import Choice, Line, Question, Stroke
from voicegame.engine.rulebook import ANY, OVER, SAME, Rulebook, move, require
from voicegame.engine.scene import Reply, Topic
from voicegame.engine.strokes import parse_stroke
from voicegame.engine.table import Seat, Table, robot_name
from voicegame.errors import UserError
from voicegame.store.config.about import AT_ONCE, NEXT_GAME, About
from voicegame.store.data import read_data
from voicegame.store.document import Section
from voicegame.store.values import Count, Flag, OptionalPath, between, one_of

# fmt: off
__all__ = [  # noqa: RUF022
    # Rules
    "Rulebook", "move", "require", "ANY", "SAME", "OVER", "Chance", "Event", "Started", "Over",
    # Hosting
    "Game", "Plan", "Table", "Seat", "Asking", "Reply", "Topic", "Output", "Vocabulary",
    "robot_name", "UserError",
    # Lines
    "Narration", "Line", "Only", "joined", "number", "with_music", "with_scores",
    # Questions
    "Phrasebook", "Question", "Choice", "any_time_commands", "plain_words", "ranked",
    # Settings and data
    "Section", "Count", "Flag", "OptionalPath", "between", "one_of", "read_data",
    "About", "AT_ONCE", "NEXT_GAME",
    "Stroke", "parse_stroke",
    # Sounds
    "Sound", "Samples", "note", "tune", "hiss", "together",
    "PURE", "FLUTE", "WOOD", "BELL", "REED", "BRASS",
]
# fmt: on
