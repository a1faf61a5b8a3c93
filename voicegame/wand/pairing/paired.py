"""The paired wands, as they are kept between runs."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.atomic import cannot_write, write_atomically
from voicegame.store.text import read_text
from voicegame.wand.gestures.flicks import USUAL_FLICK_COUNTS
from voicegame.wand.transport.device import Identity
from voicegame.wand.transport.protocol import ACTION

CORNERS = ("pond", "castle", "garden", "waterfall")  # as the printed mats name them
SWITCH_ACTIONS = ("press", "next", "back")
CORNER_ACTIONS = ("touch 1", "touch 2", "touch 3", "touch 4")
Kind = Literal["air mouse", "buttons", "switch", "tag reader", "serial wand"]


class Wand(BaseModel):
    """A paired wand: which device it is, and the action of each of its controls."""

    kind: Kind
    identity: Identity
    controls: dict[str, Annotated[str, Field(pattern=f"^({ACTION})$")]] = {}
    draws: bool = False
    flick_counts: float = Field(default=USUAL_FLICK_COUNTS, ge=10, le=10_000)  # the shortest

    def controls_without(self, resting: set[str]) -> dict[str, str]:
        """The controls, mended where letting go of a trigger was paired as a button."""
        kept = {control: job for control, job in self.controls.items() if control not in resting}
        lost = set(self.controls.values()) - set(kept.values())
        if not lost:
            return kept
        jobs = (*CORNER_ACTIONS, *SWITCH_ACTIONS)  # in the order that pairing asks for them
        in_order = [control for job in jobs for control in kept if kept[control] == job]
        enough = len(in_order) >= len(CORNER_ACTIONS)
        return dict(zip(in_order, jobs if enough else SWITCH_ACTIONS, strict=False))


def _refuse_newer(version: object) -> object:
    if isinstance(version, int) and version > 1:
        raise UserError(f"{store_path()} is from a newer release. Update voicegame.")
    return version


class _Store(BaseModel):
    """The content of `wands.json`."""

    version: Annotated[Literal[1], BeforeValidator(_refuse_newer)]
    wands: list[Wand]


def store_path() -> Path:
    return paths.config_dir() / "wands.json"


def load_wands() -> list[Wand]:
    """The wands in the order paired. A file that cannot be used raises UserError."""
    path = store_path()
    try:
        return _Store.model_validate_json(read_text(path)).wands if path.exists() else []
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check who owns it.") from None
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        where = " ".join(str(step)[:40] for step in fault["loc"])
        cause = f"{where}: {fault['msg']}".removeprefix(": ")
        cure = "Run `voicegame wand forget`, then pair again"
        raise UserError(f"{path} is damaged ({cause}). {cure}.") from None


def save_wands(wands: list[Wand]) -> None:
    content = _Store(version=1, wands=wands).model_dump_json(indent=1)
    try:
        write_atomically(store_path(), content.encode() + b"\n")
    except OSError as error:
        raise cannot_write(store_path(), error) from None


def paired_usb_ids() -> set[tuple[int, int]]:
    """The vendor and product of each paired wand. Never raises."""
    try:
        identities = [wand.identity for wand in load_wands()]
    except UserError:
        return set()
    return {(each.vendor, each.product) for each in identities if each.vendor}
