"""What a parent is told of a setting. The page's form is made from this."""

from dataclasses import dataclass

from pydantic import BaseModel

from voicegame.store.values import OneOf

AT_ONCE, NEXT_GAME, RESTART = "at once", "from the next game", "after a restart"


@dataclass(frozen=True)
class About:
    """Goes in a setting's `Annotated` type. A test holds `config.yaml`'s comments to it."""

    group: str
    meaning: str
    counts: str = RESTART  # when a change does; whatever is read as play begins needs a restart
    options: tuple[str, ...] = ()  # to pick from, where the type does not list them


def about(settings: BaseModel, key: str) -> About:
    field = type(settings).model_fields[key]
    given = [each for each in field.metadata if isinstance(each, About)]
    found = given[0] if given else About("Other games", field.description or "")
    checks = (getattr(each, "func", None) for each in field.metadata)
    listed = next((check.names for check in checks if isinstance(check, OneOf)), ())
    options = found.options or listed or (("yes", "no") if field.annotation is bool else ())
    return About(found.group, found.meaning, found.counts, options)
