"""What Firefly Dance asks."""

from dataclasses import replace
from pathlib import Path

from voicegame.api import Choice, Narration, Phrasebook, Question, joined
from voicegame.games.firefly.board import COLOURS, CORNERS
from voicegame.games.firefly.rules import FLYING, PRACTISING, ROLLING, Rules

WORDS = Path(__file__).with_name("words.yaml")
PHRASEBOOK = Phrasebook(WORDS)
ROLL, SHOW, PRACTISE, ALREADY_LIT = "roll", "show me again", "practise", "already lit"
PLACE_MISSES = ("a colour", "pointing", "roll too soon", "stay dark")


def next_question(rules: Rules, narration: Narration) -> Question:
    ask = {ROLLING: _roll, PRACTISING: _practice, FLYING: _swap}.get(rules.phase)
    return (ask or (_light if rules.now.naming else _touch))(rules, narration)


def first_flyer(colour: str) -> str:
    return f"{colour} first"


def _roll(rules: Rules, narration: Narration) -> Question:
    begun = rules.now.has_rolled
    return Question(
        "roll",
        tuple(narration.talk("roll" if begun else "first roll", player=rules.player)),
        (replace(PHRASEBOOK.choice(ROLL), stakes="low"),),
        rules.player,
        asides=() if begun else (PHRASEBOOK.aside(SHOW), PHRASEBOOK.aside(PRACTISE)),
        reworded=tuple(narration.talk("roll again", player=rules.player)),
        patience_s=12,
        shakeable=True,
    )


def _practice(rules: Rules, narration: Narration) -> Question:
    corner = rules.now.to_practise[0]
    return Question(
        "practice",
        tuple(narration.talk("practice", corner, corner=corner)),
        tuple(_colour(colour) for colour in COLOURS),
        asides=(PHRASEBOOK.aside(ROLL), PHRASEBOOK.aside(SHOW), PHRASEBOOK.miss("a place")),
        reworded=tuple(narration.talk("light again", corner=corner)),
        best=rules.now.corners[corner],
    )


def _touch(rules: Rules, narration: Narration) -> Question:
    choices = [_corner(narration, corner, "colour at corner", COLOURS) for corner in CORNERS]
    prompt = narration.talk(
        "touch", player=rules.player, colour=rules.sought, corners=_either(choices)
    )
    misses = tuple(map(PHRASEBOOK.miss, PLACE_MISSES))
    return _seek(rules, Question("touch", tuple(prompt), tuple(choices), asides=misses), narration)


def _light(rules: Rules, narration: Narration) -> Question:
    corner = rules.corner_of(rules.sought)
    choices = tuple(_colour(colour) for colour in COLOURS)
    prompt = narration.talk("light", corner, player=rules.player, corner=corner)
    misses = (PHRASEBOOK.miss("a place"), PHRASEBOOK.miss("roll too soon"))
    return _seek(rules, Question("light", tuple(prompt), choices, asides=misses), narration)


def _seek(rules: Rules, question: Question, narration: Narration) -> Question:
    sought = {"colour": rules.sought, "corner": rules.corner_of(rules.sought)}
    wanted = rules.now.wanted[len(rules.now.found) :]
    choices = (replace(each, in_a_row=rules.more_wanted("")) for each in question.choices)
    return replace(
        _only(replace(question, choices=tuple(choices)), rules.touchable()),
        row=tuple(map(rules.corner_of, wanted) if rules.now.naming else wanted),
        continues=bool(rules.now.found) and not rules.now.missed,
        player=rules.player,
        reworded=tuple(narration.talk(f"{question.id} again", **sought)),
        best=rules.answer_for(rules.sought),
    )


def _swap(rules: Rules, narration: Narration) -> Question:
    flyer, *waiting = rules.now.found
    choices = [_corner(narration, corner, "colour to corner", (flyer,)) for corner in CORNERS]
    landings = _either([choice for choice in choices if choice.answer in rules.landings()])
    # The colour goes without saying only when it is the one that was just found.
    is_plain = len(rules.now.wanted) == 1 and not narration.is_narration_only
    key = "swap" if is_plain or not narration.is_learnt("swap") else "swap, by colour"
    firsts = [Choice(first_flyer(c), PHRASEBOOK.phrases("colour first", colour=c)) for c in waiting]
    question = Question(
        "swap",
        (
            *(narration.talk("several fly") if waiting else ()),
            *narration.talk(key, player=rules.player, colour=flyer, corners=landings),
        ),
        tuple(choices),
        rules.player,
        asides=(*firsts, *map(PHRASEBOOK.miss, PLACE_MISSES), PHRASEBOOK.any_will_do()),
        reworded=tuple(narration.talk("swap again", colour=flyer)),
    )
    return _only(question, rules.landings())


def _only(question: Question, allowed: list[str]) -> Question:
    """The other choices are still understood, so that naming one is asked again at no cost."""
    lit = tuple(
        replace(choice, answer=ALREADY_LIT, listed=False)
        for choice in question.choices
        if choice.answer not in allowed
    )
    choices = tuple(choice for choice in question.choices if choice.answer in allowed)
    return replace(question, choices=choices, asides=(*question.asides, *lit))


def _corner(narration: Narration, corner: str, sentence: str, colours: tuple[str, ...]) -> Choice:
    sentences = [
        phrase
        for colour in colours
        for phrase in PHRASEBOOK.phrases(sentence, colour=colour, corner=corner)
    ]
    return Choice(
        corner,
        (*PHRASEBOOK.phrases(corner), *sentences),
        label=narration.text("corner", corner=corner),
        sound=corner,
        corner=CORNERS.index(corner),
        clues=PHRASEBOOK.clues(corner),
    )


def _colour(colour: str) -> Choice:
    return Choice(colour, PHRASEBOOK.phrases("colour", colour=colour), sound=colour)


def _either(choices: list[Choice]) -> str:
    return joined([choice.spoken for choice in choices], "or")
