import re

import pytest

from tests.rigs.typed import Typed, mentions, starter
from voicegame.audio.sounds import every_sound
from voicegame.engine.catalogue import games
from voicegame.engine.narration import WORDS, Narration
from voicegame.engine.phrases.matcher import match, plain_words
from voicegame.engine.table import Table
from voicegame.engine.vocabulary import every_word
from voicegame.frontends.script.schema import EVENTS
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.store.config.settings import Settings
from voicegame.store.data import read_data

FILES = sorted({WORDS, *(game.WORDS for game in games().values())})
LONG_NAMES = [f"Mary Anne {last}" for last in ("Ash", "Birch", "Cole", "Dee", "Elm", "Fox")]


def texts(value):
    if isinstance(value, str):
        return [value]
    parts = [v for k, v in value.items() if k != "long for"] if isinstance(value, dict) else value
    return [text for part in parts for text in texts(part)]


def test_the_model_knows_the_plainest_way_to_give_each_answer():
    assert [word for word in every_word(Settings()) if not starter().knows(word)] == []


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.parent.name)
def test_every_line_is_whole_and_short_and_every_sound_exists(path):
    data = read_data(path)
    for text in texts(data["lines"]):
        assert text[-1] in ".!?" and len(text.split()) <= 20, text
    assert set(data.get("sounds", ())) <= set(every_sound())


def test_no_stock_line_of_magic_fairy_names_a_picture():
    stock = " ".join(texts([read_data(path)["lines"] for path in (WORDS, games()["fairy"].WORDS)]))
    stock = stock.replace("a button or a key", "")  # said before any card is drawn
    names = [name for picture in load_pack(None).pictures for name in picture.names]
    assert [name for name in names if mentions(stock, name)] == []


@pytest.mark.parametrize("game", games())
def test_whole_games_use_only_listed_words_and_each_phrase_means_its_answer(game):
    play, known, checked = Typed(game), every_word(Settings()), set()

    def check():
        ask = play.port.ask
        if ask.understood not in checked:
            checked.add(ask.understood)
            for choice in ask.understood:
                assert {*plain_words(" ".join(choice.phrases[:1]))} <= known
            for answer, phrase in play.ask["choices"].items():
                found = match(phrase, ask.understood)
                assert (found.answer, found.sure) == (answer, True)
        return play.all("over")

    play.play_until(check)
    assert len(checked) > 5
    assert {event["type"] for event in play.events} <= set(EVENTS)


@pytest.mark.parametrize("game", games())
def test_no_line_runs_past_twenty_words_even_with_long_names(game):
    play = Typed(game, names=LONG_NAMES)
    play.type("help", "what can i say", str(games()[game].SEATS[-1]), "help")
    play.play_out()
    assert max(len(say["text"].split()) for say in play.all("say")) <= 20


def test_a_rule_is_taught_once_and_lines_vary_and_get_shorter():
    play = Typed("firefly", 2)
    play.play_out()
    said = [say["text"] for say in play.all("say")]
    assert said.count("Remember where they went!") == 1
    swaps = [re.sub("pond|castle|garden|waterfall", "", s.lower()) for s in said if "swap" in s]
    assert any(s.startswith("Where's") for s in said[-60:])
    assert any(s.startswith("Find") for s in said[-60:])
    assert max(map(len, swaps[-6:])) < len(swaps[1])


def test_wordiness_has_three_levels():
    def length(wordiness):
        play = Typed("firefly", 2, wordiness=wordiness)
        play.play_out()
        return len(play.aloud())

    assert length("brief") < length("normal") < length("full")


def test_a_lesson_counts_as_told_only_once_it_is_emitted():
    table = Table(Settings(), knows=bool)
    narration = Narration(table, games()["firefly"].WORDS)

    def render():
        table.drafted.clear()
        return narration.fact("swapped", one="pond", other="castle")

    taught = render()
    assert table.told == {} and render() == taught
    table.note_told([*taught, *taught])
    assert table.told == {"firefly.swapped": 1} and len(render()) < len(taught)


def test_the_other_words_for_a_question_vary_whether_or_not_they_are_said():
    def reworded_at_second_roll(is_silent_at_first):
        play = Typed("firefly", 2)
        if is_silent_at_first:
            play.fall_silent()
        first = play.port.ask.question.reworded[0].text
        while play.type(next(iter(play.ask["choices"].values()))) and play.ask["id"] != "roll":
            pass
        second = play.port.ask.question.reworded[0].text
        assert second.lower().replace("tiger", "puppy") != first.lower()
        return second

    assert reworded_at_second_roll(True) == reworded_at_second_roll(False)
