"""What the engine says to explain itself: help, the choices, the sounds and the game so far."""

from dataclasses import replace
from typing import cast, get_args
from urllib.parse import urlsplit

from voicegame.audio.sounds import every_sound
from voicegame.engine import jar
from voicegame.engine.game import Game
from voicegame.engine.narration import Narration, joined
from voicegame.engine.outputs import Output
from voicegame.engine.phrases.evening import ADDRESS, JAR, STORY
from voicegame.engine.question import Line, Question
from voicegame.engine.scene import Scene, Topic
from voicegame.engine.table import Table


class Explainer:
    """Replies to the commands that change nothing, and names sounds."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._narration = Narration(table)

    def reply(self, command: str, scene: Scene, question: Question) -> list[Line]:
        """The reply to a command that changes nothing. It ends on the question."""
        lines: list[Line] = []  # "skip" has done its work by interrupting
        if command == "help":
            return self._help(question)
        if command in get_args(Topic):
            lines = [replace(line, fact=False) for line in scene.tell(cast(Topic, command))]
        elif command == "what can i say":
            lines = self._everything(question)
        elif command == "teach me the sounds":
            lines = self._sounds(scene.sounds)
        elif command == JAR:
            lines = jar.describe(self._table)
        elif command == STORY.answer and isinstance(scene, Game):
            lines = scene.storyteller.so_far()
        elif command == ADDRESS:
            lines = self._address()
        return [*lines, *question.prompt[-1:]]

    def _address(self) -> list[Line]:
        """Each group of digits is a line of its own, so that there is time to type it."""
        devices, talk = self._table.devices, self._narration.talk
        if not devices.address:
            return talk("no address")
        address = urlsplit(devices.address if "//" in devices.address else f"//{devices.address}")
        *groups, last = (address.hostname or "").split(".")
        lines = talk("address")
        for group in groups:
            lines += talk("then dot", part=_spelt(group))
        lines += talk("spelt", part=_spelt(last))
        lines += talk("port", part=_spelt(str(address.port))) if address.port else []
        code = "".join(filter(str.isalnum, devices.code))
        return [*lines, *(talk("code", part=", ".join(code)) if code else ())]

    def _help(self, question: Question) -> list[Line]:
        # A shortlist holds the right answer, which help must not give away.
        choices = [] if question.shortlist else self.choices(question)
        return [
            *self._narration.talk("help"),
            *choices,
            *(question.reworded or question.prompt[-1:]),
        ]

    def choices(self, question: Question) -> list[Line]:
        spoken = joined([choice.spoken for choice in question.offered], "or")
        return self._narration.talk("choices", choices=spoken)

    def _everything(self, question: Question) -> list[Line]:
        lines = list(question.reworded) if question.shortlist else self.choices(question)
        if asides := [aside.spoken for aside in question.asides if aside.listed]:
            lines += self._narration.talk("asides", choices=joined(asides, "or"))
        in_game = self._narration.talk("game commands") if self._table.playing else []
        return [*lines, *in_game, *self._narration.talk("commands")]

    def _sounds(self, meanings: dict[str, str]) -> list[Line]:
        lines = [line for sound in meanings for line in self._introduce(sound, meanings[sound])]
        return lines or self._narration.talk("not started")

    def with_introductions(self, outputs: list[Output], meanings: dict[str, str]) -> list[Output]:
        """In narration-only play, a sound is named the first time that it is heard."""
        if not self._table.settings.narration_only:
            return outputs
        introduced: list[Output] = []
        for output in outputs:
            sound = output.sound if isinstance(output, Line) else ""
            if sound in meanings and (key := self._tally(sound)) not in self._table.told:
                self._table.told[key] = 1
                lines = self._introduce(sound, meanings[sound])
                introduced += [replace(line, repeatable=False) for line in lines]
            introduced.append(output)
        return introduced

    def _tally(self, sound: str) -> str:
        """Its key in `Table.told`. Games share one only where they share the sound."""
        game = self._table.playing
        is_usual = every_sound(game).get(sound) is every_sound().get(sound)
        return f"sound.{sound}" if is_usual else f"sound.{game}.{sound}"

    def _introduce(self, sound: str, meaning: str) -> list[Line]:
        return self._narration.talk("sound", sound, meaning=meaning)


def _spelt(group: str) -> str:
    return ", ".join(group) if group.isdigit() else group
