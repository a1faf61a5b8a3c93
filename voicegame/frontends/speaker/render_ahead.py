"""Has the warm voice render a game's common lines, and the coming chapter, before they are due."""

import hashlib
import logging
from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import partial

from voicegame import __version__
from voicegame.audio.child import Child
from voicegame.engine.events import Over, Resumed, Started
from voicegame.engine.outputs import Output, Remember, SettingsChanged
from voicegame.errors import UserError
from voicegame.frontends.port import Port
from voicegame.frontends.speaker import rehearsal
from voicegame.frontends.speaker.rehearsal import Cast
from voicegame.speech.tts.backlog import Batch
from voicegame.speech.tts.piper import Piper
from voicegame.store.state.family import Family
from voicegame.store.state.family_file import FamilyFile

log = logging.getLogger(__name__)
# Settings that change how a line is played, and never its words.
_WORDLESS = {"speed", "voice_volume", "sound_volume", "music_volume", "top_volume", "patience"}


class RenderAhead:
    """Follows the engine's outputs, and has a rehearsal made when there may be new lines."""

    def __init__(self, port: Port, voice: Piper) -> None:
        self._port = port
        self._voice = voice
        self._playing: tuple[str, list[str]] = "", []  # the game and its players
        self._may_have_changed = True
        self._child: Child | None = None

    def take(self, output: Output) -> None:
        if isinstance(output, Started):
            self._playing = output.game, output.players
        elif isinstance(output, Resumed) and "players" in output.state:
            self._playing = output.state["game"], output.state["players"]
        self._may_have_changed |= isinstance(
            output, Started | Resumed | Over | Remember | SettingsChanged
        )

    def tick(self) -> None:
        """Call when no reply is waiting to begin."""
        if self._may_have_changed and not self._port.finished:
            self._may_have_changed = False
            if cast := self._cast():
                self._rehearse(cast)

    def _cast(self) -> Cast | None:
        request, family, seats = self._port.request, Family(), self._port.seats()
        if request.game or request.players:  # no family is remembered, so make one up
            game, players = self._playing
            family.game, request = game, replace(request, game=game, shelf=False)
            family.seat([seat.name for seat in seats if seat.name in players])
        else:
            with suppress(UserError):
                family = FamilyFile().load()
        return Cast(dict(self._port.settings), request, family, seats) if family.seated else None

    def _rehearse(self, cast: Cast) -> None:
        family, backlog = cast.family, self._voice.backlog
        name = _digest(
            __version__,
            self._port.settings.model_dump_json(exclude=_WORDLESS),
            (cast.request.game, cast.request.players, family.game, family.options.get(family.game)),
            [seat for seat in cast.seats if seat.name in family.seated],
        )
        story, done = _digest(family.memories, family.jar), backlog.receipt(name)
        under_way = backlog.batch
        if done == story or (under_way and (under_way.name, under_way.note) == (name, story)):
            return
        if self._child:
            self._child.close()
        if batch := backlog.begin(name, story):
            self._child = Child(rehearsal.__name__, partial(self._fill, batch))
            self._child.send(replace(cast, story_only=done is not None))

    def _fill(self, batch: Batch, sentences: list[str] | None) -> None:
        if sentences is not None:
            log.info("Rendering ahead any of %d sentences that are missing.", len(sentences))
            batch.sentences = deque(sentences)
            self._voice.wake()
        elif self._child and batch is self._voice.backlog.batch:
            self._child.close()  # it has ended


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]
