"""What Firefly Dance asks."""

from dataclasses import replace

from voicegame.engine.question import Choice, Question
from voicegame.engine.words import Words, joined
from voicegame.games.firefly.board import COLOURS, CORNERS
from voicegame.games.firefly.rules import FLYING, PRACTISING, ROLLING, Rules

ROLL, SHOW, PRACTISE, ALREADY_LIT = "roll", "show me again", "practise", "already lit"
PLACE_MISSES = ("a colour", "pointing", "roll too soon")


def next_question(rules: Rules, words: Words) -> Question:
    ask = {ROLLING: _roll, PRACTISING: _practice, FLYING: _swap}.get(rules.phase)
    return (ask or (_light if rules.now.naming else _touch))(rules, words)


def first_flyer(colour: str) -> str:
    return f"{colour} first"


def _roll(rules: Rules, words: Words) -> Question:
    begun = rules.now.has_rolled
    return Question(
        "roll",
        tuple(words.talk("roll" if begun else "first roll", player=rules.player)),
        (replace(words.choice(ROLL), stakes="low"),),
        rules.player,
        asides=() if begun else (words.aside(SHOW), words.aside(PRACTISE)),
        reworded=tuple(words.talk("roll again", player=rules.player)),
        patience_s=12,
        shakeable=True,
    )


def _practice(rules: Rules, words: Words) -> Question:
    corner = rules.now.to_practise[0]
    return Question(
        "practice",
        tuple(words.talk("practice", corner, corner=corner)),
        tuple(_colour(words, colour) for colour in COLOURS),
        asides=(words.aside(ROLL), words.aside(SHOW), words.miss("a place")),
        reworded=tuple(words.talk("light again", corner=corner)),
        best=rules.now.corners[corner],
    )


def _touch(rules: Rules, words: Words) -> Question:
    choices = [_corner(words, corner, "colour at corner", COLOURS) for corner in CORNERS]
    prompt = words.talk("touch", colour=rules.sought, corners=_either(choices))
    misses = tuple(map(words.miss, PLACE_MISSES))
    return _seek(rules, Question("touch", tuple(prompt), tuple(choices), asides=misses), words)


def _light(rules: Rules, words: Words) -> Question:
    corner = rules.corner_of(rules.sought)
    choices = tuple(_colour(words, colour) for colour in COLOURS)
    prompt = words.talk("light", corner, corner=corner)
    misses = (words.miss("a place"), words.miss("roll too soon"))
    return _seek(rules, Question("light", tuple(prompt), choices, asides=misses), words)


def _seek(rules: Rules, question: Question, words: Words) -> Question:
    sought = {"colour": rules.sought, "corner": rules.corner_of(rules.sought)}
    return replace(
        _only(question, rules.touchable()),
        player=rules.player,
        reworded=tuple(words.talk(f"{question.id} again", **sought)),
        best=rules.answer_for(rules.sought),
    )


def _swap(rules: Rules, words: Words) -> Question:
    flyer, *waiting = rules.now.found
    choices = [_corner(words, corner, "colour to corner", (flyer,)) for corner in CORNERS]
    landings = _either([choice for choice in choices if choice.answer in rules.landings()])
    # The colour goes without saying only when it is the one that was just found.
    is_plain = len(rules.now.wanted) == 1 and not words.is_narration_only
    key = "swap" if is_plain or not words.is_learnt("swap") else "swap, by colour"
    firsts = [Choice(first_flyer(c), words.phrases("colour first", colour=c)) for c in waiting]
    question = Question(
        "swap",
        (
            *(words.talk("several fly") if waiting else ()),
            *words.talk(key, colour=flyer, corners=landings),
        ),
        tuple(choices),
        rules.player,
        asides=(*firsts, *map(words.miss, PLACE_MISSES), words.any_will_do()),
        reworded=tuple(words.talk("swap again", colour=flyer)),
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


def _corner(words: Words, corner: str, sentence: str, colours: tuple[str, ...]) -> Choice:
    sentences = [
        phrase
        for colour in colours
        for phrase in words.phrases(sentence, colour=colour, corner=corner)
    ]
    return Choice(
        corner,
        (*words.phrases(corner), *sentences),
        label=words.text("corner", corner=corner),
        sound=corner,
        corner=CORNERS.index(corner),
    )


def _colour(words: Words, colour: str) -> Choice:
    return Choice(colour, words.phrases("colour", colour=colour), sound=colour)


def _either(choices: list[Choice]) -> str:
    return joined([choice.spoken for choice in choices], "or")
