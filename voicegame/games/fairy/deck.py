"""The magic cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from voicegame.api import Chance, read_data

_DATA = read_data(Path(__file__).with_name("deck.yaml"))

AIR, BACK, GOBLIN, REWARD = "air", "back", "goblin", "reward"
FAIRY = "fairy"
CIRCLE = int(_DATA["circle"])
FAIRIES: tuple[str, ...] = tuple(_DATA["fairies"])
MAGIC_BOARD = int(_DATA["magic_board"])
SPEAKER_TRIES = int(_DATA["speaker_tries"])


@dataclass(frozen=True)
class Card:
    """A picture or a goblin, and how it is drawn."""

    name: str
    kind: str


def deal(pictures: Iterable[str], all_air: bool, chance: Chance) -> list[Card]:
    dealt = chance.shuffled("pictures", sorted(pictures))[: int(_DATA["pictures"])]
    backs = 0 if all_air else int(len(dealt) * float(_DATA["back_share"]))
    cards = [Card(name, BACK if index < backs else AIR) for index, name in enumerate(dealt)]
    return chance.shuffled("pile", cards + [Card(GOBLIN, GOBLIN)] * int(_DATA["goblins"]))


def freshest_first(pile: list[Card], recent: list[str]) -> list[Card]:
    """The same pile, with the pictures had most lately at the bottom. The goblins stay put."""
    rank = {name: at for at, name in enumerate(recent)}
    pictures = (card for card in pile if card.kind != GOBLIN)
    fresh = iter(sorted(pictures, key=lambda card: rank.get(card.name, -1)))
    return [card if card.kind == GOBLIN else next(fresh) for card in pile]
