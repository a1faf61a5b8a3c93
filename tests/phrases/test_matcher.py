import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.matcher import Match, Matcher
from voicegame.engine.question import Choice

PLACES = (
    Choice("pond", ("pond", "top left", "one")),
    Choice("castle", ("castle", "two")),
    Choice("garden", ("garden", "three")),
)
COLOUR = Choice("a colour", ("blue", "blue one"), miss=True, listed=False)
STAR = Choice("star", ("we say star",), suggestions=("star",))
TOUCH = Matcher((*PLACES, STAR, COLOUR, *any_time_commands()))
BEHIND = tuple(Choice(c.answer, c.phrases, command=True, listed=False) for c in PLACES)
CONFIRM = Matcher((*YES_NO, *BEHIND, *any_time_commands()))


def cases(**by_answer):
    return [(text, answer.replace("_", " ")) for answer, all in by_answer.items() for text in all]


@pytest.mark.parametrize(
    ("text", "answer"),
    cases(
        pond=["pond", "Um, the POND please!", "it\u2019s at the pond", "pond... pond!", "top left"],
        castle=[
            "2",
            "number two",
            "I think two",
            "the second one",
            "the castle one",
            "hes in the castle",
            "I goed to the castle",
            "me want castle",
            "castles",
            "the big sparkly castle",
            "blue's hiding in the castle, mummy",
            "I pick the castle because my cousin has one at her house",
            "I don't know, maybe the castle",
            "the castle, not the pond",
            "not the pond, the castle",
            "not three, two",
            "not the pond or the garden, the castle",
            "I know where he is, he's in the castle",
        ],
        star=["we say a star"],
        a_colour=["the blue one", "I think it's blue"],
        undo=["That's not what I said", "oops, I changed my mind"],
        quieter=["it's really too loud", "can you please turn it down"],
        repeat=["what?", "um, can you say that again please"],
        help=["I need some help", "can you help"],
        you_choose=["I don't know, you choose", "can you do it for me?"],
        wait=["castle, no wait", "hang on, I'm thinking"],
    ),
)
def test_an_answer_is_found_in_a_childs_own_sentence(text, answer):
    found = TOUCH.match(text)
    assert (found.answer, found.sure) == (answer, True)
    assert not TOUCH.is_talk(text)


@pytest.mark.parametrize(
    "text",
    ["pond, no wait, the castle", "no, the castle", "garden, I mean castle", "blue, sorry, two"],
)
def test_the_last_answer_counts_when_she_changes_her_mind(text):
    assert TOUCH.match(text) == Match("castle", sure=True, correction=True)


def test_an_answer_is_no_correction_unless_it_says_so():
    assert TOUCH.match("it's the castle") == Match("castle", sure=True, correction=False)


@pytest.mark.parametrize(
    ("text", "answer"),
    cases(
        castle=["he's snoozing in the castle", "a gooey sticky castle", "the castle with a moat"],
        garden=["the castle is scary, I want the garden", "I thought pond but it's the garden"],
        star=["is it a star?"],
    ),
)
def test_an_answer_among_doubtful_words_is_asked_about(text, answer):
    assert TOUCH.match(text) == Match(answer, sure=False)


@pytest.mark.parametrize(
    "text",
    [
        "not the pond!",
        "I don't think it's the castle",
        "the pond is wrong",
        "anywhere but the garden",
        "there's no castle",
        "the pond or the castle?",
        "is it a star? or a moon?",
        "I fell in the pond",
        "water the garden",
        "we saw a castle, no wait, a pond on holiday",
        "Tom painted a castle",
        "I want help with my shoes",
        "where did you put the key to the garden",
        "don't stop",
        "castle " * 61,
    ],
)
def test_talk_is_no_answer_and_earns_no_reply(text):
    assert TOUCH.match(text) is None
    assert TOUCH.is_talk(text)


@pytest.mark.parametrize(
    "text",
    ["the volcano", "pond castle", "one two", "where is the castle?", "is the pond blue?",
     "pond, no", "I want one", "the one", "I'm three", "he will help you"],
)  # fmt: skip
def test_a_try_that_is_no_answer_earns_a_reply(text):
    assert TOUCH.match(text) is None
    assert not TOUCH.is_talk(text)


@pytest.mark.parametrize(
    ("text", "answer"),
    cases(
        yes=["yeah", "yes yes yes", "yes, the pond", "yes, stop the game", "no, I mean yes"],
        no=["nope", "no, not the pond", "no I didn't say that", "that's not right", "yes, no"],
        castle=["no, it's in the castle", "not the pond, the castle"],
        louder=["okay, louder"],
    ),
)
def test_a_check_takes_yes_no_or_the_real_answer(text, answer):
    found = CONFIRM.match(text)
    assert (found.answer, found.sure) == (answer, True)


@pytest.mark.parametrize("name", ["An", "No", "Will", "Zoë", "O'Neil", "Mary (Mo)", "Wait", "美"])
def test_any_name_picks_its_player(name):
    players = Matcher(
        (Choice(name, (name.lower(),)), Choice("Sam", ("sam",)), *any_time_commands())
    )
    assert players.match(name) == Match(name, sure=True)
    assert players.match(f"I think it was {name}").answer == name


def test_an_answer_on_offer_outranks_a_miss_with_the_same_words():
    matcher = Matcher((COLOUR, Choice("blue", ("blue",))))
    assert matcher.match("it's blue").answer == "blue"


def test_a_place_in_the_list_suggests_that_choice():
    games = Matcher([Choice(name, (name,)) for name in ("firefly", "fairy", "contest")])
    assert games.match("the first one") == Match("firefly", sure=False)
    assert games.match("I want the last one") == Match("contest", sure=False)


def test_one_sentence_can_name_the_answers_to_several_questions():
    counts = Choice("1", ("one", "just me", "me")), Choice("2", ("two",)), Choice("3", ("three",))
    set_up = Matcher([*counts, *(Choice(name, (name,)) for name in ("short", "long", "firefly"))])
    assert set_up.mentioned("firefly for two, no, three") == ("firefly", "3")
    assert set_up.mentioned("firefly, just me") == ("firefly", "1")
    assert set_up.mentioned("give me firefly") == ("firefly",)
    assert set_up.mentioned("yesterday two of us played firefly") == ()
    assert set_up.mentioned("two of us want the short firefly game") == ("2", "short", "firefly")
    assert set_up.mentioned("the firefly one, but not the long game") == ("firefly",)
    assert set_up.mentioned("short or long?") == ()


def test_only_the_start_of_another_answer_could_go_on():
    games = Matcher([Choice(name, (name,)) for name in ("fairy", "fairy contest", "firefly")])
    assert games.could_go_on("the fairy")
    assert not games.could_go_on("firefly")
    assert not CONFIRM.could_go_on("no")


def test_the_grammar_favours_bare_answers_and_holds_every_word_of_every_phrase():
    weights = TOUCH.sentences()
    assert weights["castle"] == 1 > weights["help"] > weights["say that again"] > 0
    assert {"louder", "toilet", "dunno", "not", "actually", "yesterday"} <= TOUCH.every_word()


@given(st.text(max_size=40))
def test_no_text_makes_a_denied_corner_the_answer(text):
    found = TOUCH.match(f"{text} not the pond")
    assert found is None or found.answer != "pond"


@given(st.lists(st.sampled_from(sorted(CONFIRM.every_word())), max_size=8))
def test_whatever_the_grammar_can_give_is_read_without_error(words):
    text = " ".join(words)
    for matcher in (TOUCH, CONFIRM):
        assert not (matcher.match(text) and matcher.is_talk(text))


def test_a_sentence_that_is_nearly_a_phrase_is_asked_about():
    assert TOUCH.match("what's everybody's score") == Match("score", sure=False)
    assert TOUCH.match("the top") is None


def test_denying_what_was_asked_about_is_a_no():
    assert CONFIRM.match("not the pond") == Match("no", sure=True)
    assert CONFIRM.match("we did not go near the pond at all") is None


def test_a_command_in_a_jumble_of_words_is_not_obeyed():
    assert TOUCH.match("she's better was that i tell me clue") is None


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("exactly", "yes"),
        ("sure, why not", "yes"),
        ("not exactly", "no"),
        ("of course not", "no"),
        ("I don't know exactly", "don't know"),
    ],
)
def test_a_word_of_agreement_can_be_turned_round(text, answer):
    assert CONFIRM.match(text) == Match(answer, sure=True)
