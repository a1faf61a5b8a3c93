"""The routes of the parents' page, and the state that it shows."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

import segno
from aiohttp import web

from voicegame.engine.inputs import Edited
from voicegame.engine.setup.seating import ANIMALS
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.frontends.port import Port
from voicegame.frontends.screen.page import Json
from voicegame.frontends.screen.parents.form import form
from voicegame.frontends.screen.parents.jobs import Job, Report
from voicegame.frontends.screen.parents.players import Roster, change_player, forget_word
from voicegame.frontends.screen.parents.progress import progress
from voicegame.frontends.screen.parents.settings import Check, SettingsEditor
from voicegame.frontends.screen.parents.sound import GameSound, SoundTests
from voicegame.frontends.screen.parents.words import (
    WORDS,
    RefusalError,
    explained,
    in_plain_words,
    message,
)
from voicegame.frontends.screen.server import STATIC, Server
from voicegame.speech.tts.piper import what_is_missing
from voicegame.store.config.about import RESTART, about
from voicegame.store.config.layers import read_settings
from voicegame.store.config.settings import Settings
from voicegame.store.state.family_file import FamilyFile, erase_family, usable_family

Sent = dict[str, str]  # a request's fields, and the parts of its path
Reply = str | web.StreamResponse
T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    """What the page needs from the layers above the front ends."""

    knows: Callable[[str], bool]
    check_setting: Check
    check_room: Callable[[Settings, GameSound | None, Report], None]
    fetch_voice: Callable[[Report], None]


class ForgetFamily:
    """A request to the game's thread to forget the family, whose files are gone."""


class ParentsPage:
    """The routes behind the parents' key. Slow work goes to a thread, so the table goes on."""

    def __init__(self, server: Server, port: Port, config: Path | None, services: Services) -> None:
        self.sound = SoundTests(server.inbox, lambda: port.settings)
        self.wants_restart = False
        self._server = server
        self._port = port
        self._services = services
        self._editor = SettingsEditor(
            config, server.port, services.check_setting, self.sound.plugged_in
        )
        self._writing, self._working = asyncio.Lock(), asyncio.Lock()
        self._check, self._fetch = Job(), Job()
        sheets = "|".join(WORDS["sheets"])
        routes: list[tuple[str, str, Callable[[Sent], Awaitable[Reply]]]] = [
            ("GET", "", self._page),
            ("GET", "state", self._state),
            ("GET", "devices", self._devices),
            ("GET", "afresh", self._afresh_question),
            ("GET", "join.svg", self._qr_code),
            ("GET", "{paper:a4|letter}.pdf", self._sheets),
            ("GET", f"{{kind:{sheets}}}-{{paper:a4|letter}}.pdf", self._sheets),
            ("POST", "set", self._set),
            ("POST", "player", self._player),
            ("POST", "unlearn", self._unlearn),
            ("POST", "forget", self._forget),
            ("POST", "mend", self._mend),
            ("POST", "afresh", self._afresh),
            ("POST", "restart", self._restart),
            ("POST", "level", self._level),
            ("POST", "chime", self._chime),
            ("POST", "say", self._say),
            ("POST", "check", self._start_check),
            ("POST", "voice", self._start_fetch),
        ]
        for method, path, handler in routes:
            server.app.router.add_route(method, "/parents/{parents}/" + path, _route(handler))

    @property
    def address(self) -> str:
        return self._server.address(f"parents/{self._server.keys.parents}/")

    def state(self) -> Json:
        """All that is in force. While the config is broken, that is what the game last read."""
        with FamilyFile().locked():  # so that the game is not half way through a change
            try:
                stored, warnings = read_settings(self._editor.config)
                settings, fault = self._port.in_force(stored), None
                waiting = self._editor.waiting_for_restart(stored)
            except UserError:
                settings, fault = self._port.settings, self._editor.fault()
                warnings, waiting = [], []
            family = usable_family()
        server, fields = self._server, form(settings)
        for each in fields:
            if (each["key"], each["value"]) == ("screen", "no") and self._editor.is_screen_by_flag:
                each["note"] = message("screen by flag")
        join = {"address": server.address(), "code": server.code} if server.home else None
        return {
            "players": Roster(settings, family, self._services.knows).cards(),
            "animals": ANIMALS,
            "settings": fields,
            "clock": f"{datetime.now():%H:%M}",
            "fault": fault,
            "on_shelf": self._port.request.shelf,
            "doubts": list(map(_doubt, warnings)),
            "restart": [each["label"] for each in fields if each["key"] in waiting],
            "run": server.run,
            "on_network": bool(server.code),
            "join": join,
            "table": server.table_address,
            "sheets": WORDS["sheets"],
            "progress": progress(family),
            "check": self._check.report,
            "voice": self._fetch.report | {"is_here": not what_is_missing()},
        }

    async def _page(self, _: Sent) -> Reply:
        return web.FileResponse(STATIC / "parents.html")

    async def _state(self, _: Sent) -> Reply:
        return web.json_response(await asyncio.to_thread(self.state))

    async def _devices(self, _: Sent) -> Reply:
        async with self._working:
            return web.json_response(await asyncio.to_thread(self.sound.plugged_in))

    async def _qr_code(self, _: Sent) -> Reply:
        svg = segno.make(self._server.table_address).svg_inline(scale=5, light="white")
        svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        return web.Response(text=svg, content_type="image/svg+xml")

    async def _sheets(self, sent: Sent) -> Reply:
        def make() -> bytes:
            # Play starts quicker without the PDF library.
            from voicegame.frontends.screen.parents.sheets import sheets_pdf

            table = Table(self._latest_settings(), self._services.knows)
            return sheets_pdf(table, sent["paper"], sent.get("kind"))

        async with self._working:
            return web.Response(body=await asyncio.to_thread(make), content_type="application/pdf")

    async def _set(self, sent: Sent) -> Reply:
        def write() -> str:
            key, reply = self._editor.set(sent.get("key", ""), sent.get("value", ""))
            settings = self._editor.read()
            if about(settings, key).counts != RESTART:  # it wins over a flag, too
                self._server.inbox.put(Edited({key: getattr(settings, key)}))
            return reply

        return await self._write(write)

    async def _player(self, sent: Sent) -> Reply:
        editor = self._editor
        return await self._edit(partial(change_player, sent, editor.read, editor.config))

    async def _unlearn(self, sent: Sent) -> Reply:
        return await self._edit(partial(forget_word, sent.get("name", ""), sent.get("word", "")))

    async def _mend(self, sent: Sent) -> Reply:
        return await self._edit(
            partial(self._editor.mend, sent.get("was", ""), sent.get("text", ""))
        )

    async def _afresh_question(self, _: Sent) -> Reply:
        ask = partial(self._editor.afresh_question, self._port.settings)
        return web.json_response(await self._write(ask))

    async def _afresh(self, _: Sent) -> Reply:
        return await self._edit(partial(self._editor.start_afresh, self._port.settings))

    async def _forget(self, _: Sent) -> Reply:
        await self._write(erase_family)
        self._server.inbox.put(ForgetFamily())
        return message("forgotten")

    async def _restart(self, _: Sent) -> Reply:
        if self._fetch.report["running"]:
            raise RefusalError("still fetching")
        port = await self._write(self._editor.port_after_restart)
        self.wants_restart = True
        self._server.inbox.put(None)  # as at the end of typed input, play stops
        return web.json_response({"port": port})

    async def _level(self, sent: Sent) -> Reply:
        return web.json_response(self.sound.level(_device_in(sent)))

    async def _chime(self, sent: Sent) -> Reply:
        role = "earpiece" if sent.get("role") == "earpiece" else "speaker"
        reply = await self.sound.chime(role, _device_in(sent))
        self._check.forget_failure()  # which may say that there is no speaker
        return reply

    async def _say(self, sent: Sent) -> Reply:
        wav = await self.sound.say(sent.get("text", "").strip())
        return web.Response(body=wav, content_type="audio/wav") if wav else message("said")

    async def _start_check(self, _: Sent) -> Reply:
        game = self.sound.game
        if game and not game.is_audible:
            raise RefusalError("sound is off")
        settings = self._port.settings if game else await asyncio.to_thread(self._latest_settings)
        self._check.start(partial(self._services.check_room, settings, game))
        return ""

    async def _start_fetch(self, _: Sent) -> Reply:
        def fetch(report: Report) -> None:
            self._services.fetch_voice(report)
            turning_on = self._set({"key": "voice", "value": "piper"})
            asyncio.run_coroutine_threadsafe(turning_on, self._server.loop).result()

        self._fetch.start(fetch)
        return ""

    def _latest_settings(self) -> Settings:
        try:
            return self._editor.read()
        except UserError:
            return self._port.settings

    async def _write(self, work: Callable[[], T]) -> T:
        async with self._writing:
            return await asyncio.to_thread(work)

    async def _edit(self, work: Callable[[], str]) -> str:
        """Change the files, and have the game read them now."""
        reply = await self._write(work)
        self._server.inbox.put(Edited({}))
        return reply


def _route(
    handler: Callable[[Sent], Awaitable[Reply]],
) -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
    async def handle(request: web.Request) -> web.StreamResponse:
        try:
            fields = await request.post()  # which holds every route to the limit on size
        except (ValueError, LookupError):
            raise RefusalError("unreadable request") from None
        sent = {key: value for key, value in fields.items() if isinstance(value, str)}
        try:
            reply = await handler(sent | dict(request.match_info))
        except UserError as error:
            raise web.HTTPBadRequest(text=explained(error)) from None
        return web.Response(text=reply) if isinstance(reply, str) else reply

    return handle


def _device_in(sent: Sent) -> str | None:
    """The name that was picked, or None for the default device."""
    return sent.get("name", "").replace("\0", "").strip() or None


def _doubt(warning: str) -> str:
    doubt, line = in_plain_words(warning), re.search(r", line (\d+): ", warning)
    return message("in the file", line=line[1], doubt=doubt) if line else doubt
