"""How it is going: the jar, the last few games, and the words learnt for each child."""

from dataclasses import asdict

from voicegame.engine import jar
from voicegame.engine.catalogue import games
from voicegame.engine.phrases.phonology.child_forms import MARK
from voicegame.engine.setup import choices
from voicegame.frontends.screen.page import Json
from voicegame.store.state.family import Family, Member


def progress(family: Family) -> Json:
    return {
        "jar": _jar(family),
        "games": [
            played.model_dump() | {"game": _title(played.game)} for played in family.recent[::-1]
        ],
        "words": [[name, _words(each)] for name, each in family.members.items() if each.words],
    }


def _jar(family: Family) -> Json:
    return {"count": family.jar, "named": [*map(asdict, jar.named_in(family.jar))]}


def _words(member: Member) -> list[Json]:
    return [
        {"key": decoded, "said": decoded.replace(MARK, ""), "means": word.answer}
        for decoded, word in member.words.items()
    ]


def _title(game: str) -> str:
    title = choices.game(games()[game]).spoken if game in games() else game
    return title[:1].upper() + title[1:]
