"""`check_game` passes sound games, and finds each fault that is put into the example."""

import importlib
import sys
from dataclasses import replace

import pytest

from tests.rigs.plugins import EXAMPLE, install
from tests.rigs.typed import Settings
from voicegame.api import Narration, Only, Table
from voicegame.games.fairy.game import Contest, Together
from voicegame.games.firefly.game import Firefly
from voicegame.testing import check_game


@pytest.fixture
def changed_example(tmp_path, monkeypatch):
    def changed_example(*edits):
        install(tmp_path)
        for name, old, new in edits:
            path = tmp_path / "find_the_cat" / name
            assert old in path.read_text()
            path.write_text(path.read_text().replace(old, new))
        monkeypatch.syspath_prepend(tmp_path)
        return importlib.import_module("find_the_cat.game").FindTheCat

    def unload():
        for name in [name for name in sys.modules if name.startswith("find_the_cat")]:
            del sys.modules[name]

    unload()  # another test may have imported the example unchanged
    yield changed_example
    unload()


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("firefly", {}),
        ("firefly", {"name_the_light": True}),
        ("fairy", {}),
        ("fairy", {"secret": "screen"}),
        ("fairy-contest", {}),
        ("fairy-contest", {"secret": "book"}),
    ],
)
def test_the_built_in_games_pass(game, settings):
    assert check_game(game, settings=settings, plays=2 if settings else 6) is None


def test_the_example_passes_without_being_installed(changed_example):
    assert check_game(changed_example()) is None


CAT_IN_VIEW = ("game.py", "Board(dict(self.rules.now.scores))", "Board({'at': self.rules.now.cat})")
NO_SHUFFLE = ("game.py", "def shuffle_hidden", "def unused")
FAULTS = {
    "a line": ("`empty` is missing", ("words.yaml", "  empty:", "  emtpy:")),
    "a line for a question of the players'": (
        "`score` is missing",
        ("words.yaml", "  score:", "  scores:"),
    ),
    "a value in a short form": ("name", ("words.yaml", "she, {player}?", "she, {name}?")),
    "a phrase": ("`garden` is missing", ("phrases.yaml", "garden: [garden]", "")),
    "a sound": ("sound `purr` is missing", ("game.py", '"found", "mew"', '"found", "purr"')),
    "another game's sound": ("sound `pond` is missing", ("game.py", '"miss"', '"pond"')),
    "a sound with a meaning": ("sound `purr` is missing", ("words.yaml", "mew:", "purr:")),
    "a field that is not saved": (
        "not round-trip: `reply`",
        ("rules.py", '    cat: str = ""', '    cat = ""'),
    ),
    "a field of the wrong type": (
        "not round-trip: `position.players`",
        ("rules.py", "players: list[str]", "players: tuple[str, ...]"),
    ),
    "a field that cannot be read back": (
        "does not round-trip",
        ("rules.py", "cat: str", "cat: int"),
    ),
    "randomness of its own": (
        "not round-trip: `position.cat`",
        ("rules.py", 'self.now.chance.pick("cat", PLACES)', "__import__('random').choice(PLACES)"),
    ),
    "a secret in the view": ("secret is public: `view.scores.at`", CAT_IN_VIEW),
    "a secret in the view, undeclared": (
        "`view.scores.at`. That is a secret",
        CAT_IN_VIEW,
        NO_SHUFFLE,
    ),
    "a secret in a reply": (
        "secret is public: `score`",
        ("game.py", "scores=joined(scores)", "scores=self.rules.now.cat"),
    ),
    "a secret card for everyone": (
        "everyone's view has a `secret_card`",
        (
            "game.py",
            "    scores: dict[str, int]",
            "    scores: dict[str, int]\n    secret_card = 'cat'",
        ),
    ),
    "an event with no words": (
        "is never spoken. Give it words",
        (
            "game.py",
            "return self.narration.fact(key, sound, place=happened.place)",
            "return [Line(sound=sound)]",
        ),
    ),
    "a result that can be skipped": ("not `talk`", ("game.py", "fact(key", "talk(key")),
    "a result that is only shown": (
        "a fact that is never spoken",
        ("game.py", '("found", "mew") if happened.found else ', ""),
    ),
    "no end": ("does not end", ("rules.py", '"score", "finish"', '"score"')),
}


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_and_named(changed_example, fault):
    message, *edits = FAULTS[fault]
    with pytest.raises(AssertionError, match="To see it again, use seed=") as found:
        check_game(changed_example(*edits))
    assert message in str(found.value)


@pytest.mark.parametrize(
    ("game", "field", "secret"),
    [
        (Firefly, "lit", lambda now: dict(now.corners)),
        (Together, "secret", lambda now: now.card and now.card.name),
        (Contest, "circles", lambda now: now.circles),
    ],
)
def test_a_secret_of_a_built_in_game_is_found_even_if_it_was_once_told(game, field, secret):
    class Leaky(game):
        def view(self, viewer):
            return replace(super().view(viewer), **{field: secret(self.rules.now)})

    with pytest.raises(AssertionError, match=f"secret is public: `view.{field}"):
        check_game(Leaky)


def telling(lines, where="play"):
    """Edits after which the player in turn knows where the cat is, and `lines` are told."""
    source = f"""
from voicegame.api import Only
from types import SimpleNamespace

class FindTheCat(FindTheCat):
    def view(self, viewer):
        return {{}} if viewer is None else SimpleNamespace(secret_card=self.rules.now.cat)

    def {where}(self, *given):
        outputs, fact = super().{where}(*given), self.narration.fact
        cat, only = self.rules.now.cat, Only(self.rules.player)
        return [*outputs, *{lines}] if self.question() else outputs
"""
    last = (EXAMPLE / "find_the_cat/game.py").read_text()[-200:]
    secret = "lines:\n  secret: {teach: 'Psst, {place}.', say: 'She is in the {place}.'}"
    return ("game.py", last, last + source), ("words.yaml", "lines:", secret)


@pytest.mark.parametrize("where", ["opening", "play", "remind"])
def test_a_secret_card_that_is_said_aloud_is_found(changed_example, where):
    with pytest.raises(AssertionError, match="everyone hears the `secret_card` in"):
        check_game(changed_example(*telling("fact('secret', place=cat)", where)))


@pytest.mark.parametrize(
    "lines",
    [
        "fact('secret', audience=only, place=cat)",
        "fact('secret', audience=only, repeatable=False, place=cat)",
        "fact('secret', place=joined(PLACES))",
    ],
)
def test_a_secret_for_one_player_or_a_list_of_all_cards_passes(changed_example, lines):
    assert check_game(changed_example(*telling(lines)), plays=4) is None


def test_words_that_use_audience_as_a_value_stay_public(tmp_path):
    (path := tmp_path / "words.yaml").write_text("lines: {bow: 'Bow to {audience.player}.'}")
    narration = Narration(Table(Settings(), bool), path)
    (line,) = narration.fact("bow", audience=Only("Sam"))
    assert (line.text, line.secret) == ("Bow to Sam.", False)


def test_a_name_that_is_not_installed_gets_the_nearest():
    with pytest.raises(AssertionError, match="Did you mean `firefly`"):
        check_game("firefyl")
