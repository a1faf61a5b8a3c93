"""What each of the recogniser's hypotheses would mean, in the words that she meant."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.engine.phrases import english
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.phonology.pronunciations import pronunciations
from voicegame.engine.phrases.spelling import plain_words, tokens
from voicegame.speech.asr.expectation import Expectation, Meaning
from voicegame.speech.asr.grammar import Substitute, Substitutes
from voicegame.speech.asr.recogniser import Hypothesis

Readings = dict[Hypothesis, Meaning | None]  # best first
_STAMMER_PHONES = 4
_MOST_KEY_WORDS = 2
_MOST_WORDS_IF_EVERYDAY = 4  # in a longer sentence, "tea" is just tea
_SLIGHT = english.FILLERS | english.ARTICLES


def readings(
    hypotheses: Sequence[Hypothesis], expected: Expectation, substitutes: Substitutes
) -> Readings:
    forms = {text: each for text, each in substitutes.items() if not each.is_word}
    learnt = {
        text: Substitute(" ".join(plain_words(choice.phrases[0])), 1.0, False)
        for choices in expected.questions
        for choice in choices
        for text in choice.learnt
    }
    read: Readings = {}
    for heard in hypotheses:
        if (key := key_words(heard)) in learnt:
            heard = replace(_substituted(heard, {key: learnt[key]}), is_learnt=True)
        plain = _unstammered(_substituted(heard, forms), expected)
        meaning = expected.meaning(plain.said) if plain.words else None
        if (not meaning or meaning.choice.miss) and len(plain.words) <= _MOST_WORDS_IF_EVERYDAY:
            guessed = _substituted(plain, substitutes)
            found = expected.meaning(guessed.said) if guessed.is_other_word else None
            if found and found.match.sure and not found.choice.miss:
                plain, meaning = guessed, found
        read[plain] = meaning
    return read


def key_words(hypothesis: Hypothesis) -> str:
    """Its one or two words that are more than grammar, if it has so few: what can be learnt."""
    words = [word for word in hypothesis.words if word not in _SLIGHT]
    telling = [word for word in words if english.cue_of(tokens(word)[:1]) == Cue.UNKNOWN]
    key = " ".join(telling or words)
    return key if key.count(" ") < _MOST_KEY_WORDS and key in hypothesis.said else ""


def _substituted(hypothesis: Hypothesis, substitutes: Substitutes) -> Hypothesis:
    words, said, used = hypothesis.text.split(), list[str](), list[Substitute]()
    while words:
        size = 2 if " ".join(words[:2]) in substitutes else 1
        text, words = " ".join(words[:size]), words[size:]
        used += [substitutes[text]] if text in substitutes else []
        said.append(substitutes[text].word if text in substitutes else text)
    if not used:
        return hypothesis
    return replace(
        hypothesis,
        text=" ".join(said),
        form_chance=min(hypothesis.form_chance, *(each.chance for each in used)),
        is_other_word=any(each.is_word for each in used),
    )


def _unstammered(hypothesis: Hypothesis, expected: Expectation) -> Hypothesis:
    """Without an answer's false starts: "p-p-pond" is heard as "put part pond"."""
    if len(words := hypothesis.words) < 3 or not expected.meaning(words[-1]):
        return hypothesis
    *starts, whole = [(*pronunciations(word), word)[0] for word in words]
    alike = all(len(start) <= _STAMMER_PHONES and start[0] == whole[0] for start in starts)
    if alike and not expected.current.matcher.is_talk(" ".join(words[-2:])):
        return replace(hypothesis, text=words[-1])
    return hypothesis
