"""Listing, choosing and checking the sound devices."""

from collections.abc import Iterator, Mapping

from voicegame.audio.device.advice import advice
from voicegame.audio.device.card import Card
from voicegame.audio.device.driver.choice import is_held, plain
from voicegame.audio.device.protocol import Failure, Role
from voicegame.audio.device.supervisor import Device
from voicegame.engine.catalogue import settings_notes
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.store.config.settings import Settings
from voicegame.store.values import is_off
from voicegame.system.doctor.finding import Finding, note, ok, problem
from voicegame.system.prompt import read_line

_ANSWER_S = 20  # nobody may be at the terminal
_USUAL = "default"

Names = Mapping[Role, list[str]]


def show(names: Names) -> None:
    for role in ("speaker", "microphone"):
        for name in names.get(role) or ["none found"]:
            print(f"Available {role}: {name}")
    print("To choose: voicegame doctor --speaker NAME --microphone NAME", flush=True)


def full_name(role: Role, part: str, names: Names) -> str | None:
    """The setting for what a parent typed, where None is the default or no earpiece."""
    if plain(part) in ("", _USUAL) or (role == "earpiece" and is_off(part)):
        return None
    if role == "microphone" and is_off(part):
        return "off"
    if role not in names:
        raise UserError("The sound devices cannot be listed. Plain `voicegame doctor` says why.")
    known = names[role]
    exact = [name for name in known if plain(name) == plain(part)]
    matches = exact or [name for name in known if plain(part) in plain(name)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UserError(f"`{part}` could be {' or '.join(matches)}. Give more of the name.")
    if is_held(part, capture=role == "microphone"):
        raise UserError(advice(role, Device(part, True, failure=Failure("busy"))))
    others = f"There is: {', '.join(known)}." if known else "Plug it in, and try again."
    raise UserError(f"No {role} is called `{part}`. {others}")


def ask(names: Names, settings: Settings) -> dict[Role, str | None]:
    """What a parent at a terminal chooses, wherever there is a choice."""
    chosen: dict[Role, str | None] = {}
    for role in ("speaker", "microphone"):
        now = getattr(settings, role)
        while len(names.get(role, [])) > 2 and role not in chosen:  # one device, and the default
            print(f"Type part of a {role}'s name, or press Enter to keep {now or _USUAL}.")
            if (typed := read_line(_ANSWER_S)) is None:
                return chosen
            if not typed:
                break
            try:
                chosen[role] = full_name(role, typed, names)
            except UserError as error:
                print(error)
    return chosen


def findings(card: Card, settings: Settings) -> Iterator[Finding]:
    for role, device in card.devices.items():
        if device.format:
            yield ok(f"The {role} is {device.format.name}.")
        elif device.failure and device.expected:
            yield problem(advice(role, device))
        elif device.failure:
            yield problem(f"{advice(role, device)} To play without one, use `--microphone off`.")
    if "microphone" not in card.devices:
        yield ok("The microphone is off, so play is by wand, switch or key.")
    yield from map(note, settings_notes(Table(settings, knows=lambda _: True)))
