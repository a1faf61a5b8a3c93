"""A question as a page is sent it."""

from voicegame.engine.outputs import Ask
from voicegame.engine.phrases.evening import JAR, STORY
from voicegame.engine.question import Choice, Question, Strip, has_answer
from voicegame.frontends.screen.page import Json

COMMANDS = ("pause", "repeat", "undo")
IN_A_PAUSE = (STORY.answer, "new game", "stop the game")
# While the narrator has still to come to it.
UNTOLD: Json = {"id": "", "about": None, "choices": [], "asides": [], "checks": [], "strip": []}


def strip_of(question: Question) -> Strip:
    """Its own picture or, failing that, a question mark beside whoever is asked."""
    own = next((line.strip for line in reversed(question.prompt) if line.strip), ())
    return own or ((question.player, "puzzled") if question.player else ("puzzled", ""),)


def shown(ask: Ask, behind: Question, offers_jar: bool) -> Json:
    """A yes or no about one of the choices of the question `behind` it leaves those in sight."""
    question, strip, about = ask.question, strip_of(ask.question), ask.about or ""
    checks: tuple[Choice, ...] = ()
    if question.takes(about) and has_answer(behind.choices, about) and not behind.is_yes_or_no:
        question, checks = behind, question.choices
    asides = [each for each in question.asides if each.listed and not each.miss]
    extras = IN_A_PAUSE if question.id == "paused" else (JAR,) * offers_jar
    asides += [each for each in ask.commands if each.answer in extras]
    return {
        "id": question.id,
        "about": ask.about,
        "choices": [*map(_choice, question.choices)],
        "asides": [*map(_choice, asides)],
        "checks": [*map(_choice, checks)],
        "strip": strip,
        "wants_drawing": question.wants_drawing,
    }


def _choice(choice: Choice) -> Json:
    picture = {"picture": choice.picture} if choice.picture else {}
    return {"answer": choice.answer, "label": choice.spoken, **picture}
