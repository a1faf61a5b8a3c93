"""The parents' page: settings, devices, printing and forgetting the family."""

import asyncio
from collections.abc import Callable
from pathlib import Path

import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from voicegame.audio.device.card import is_off
from voicegame.audio.device.supervisor import device_names
from voicegame.audio.messages import QUIET, Pcm
from voicegame.engine.inputs import Edited
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.frontends.screen.devices import LevelMeter, decibels, play_chime
from voicegame.frontends.screen.form import form
from voicegame.frontends.screen.server import STATIC, Server
from voicegame.store.config.about import RESTART, about
from voicegame.store.config.layers import load_settings
from voicegame.store.config.setter import set_setting
from voicegame.store.config.settings import Settings
from voicegame.store.state.family_file import erase_family, with_help_in_force

Check = Callable[[str, Settings], None]


class ForgetFamily:
    """A request to the game's thread to forget the family, whose files are gone."""


class ParentsPage:
    """The routes behind the parents' key. Slow work goes to a thread, so the table goes on."""

    def __init__(
        self,
        server: Server,
        began: Settings,
        config: Path | None,
        check: Check,
        knows: Callable[[str], bool],
    ) -> None:
        self.microphone: Pcm = QUIET  # the latest block
        self.chime: Callable[[], None] | None = None  # None in typed play
        self.has_no_card: Callable[[], bool] = lambda: False
        self._server = server
        self._began = began  # the settings that the devices were opened with
        self._config = config
        self._check = check
        self._knows = knows
        self._writing = asyncio.Lock()
        self._chiming = asyncio.Lock()
        self._meter: LevelMeter | None = None
        routes: list[tuple[str, str, Handler]] = [
            ("GET", "", self._page),
            ("GET", "state", self._state),
            ("GET", "devices", self._devices),
            ("GET", "join.svg", self._qr_code),
            ("GET", "{paper:a4|letter}.pdf", self._sheets),
            ("POST", "set", self._set),
            ("POST", "level", self._level),
            ("POST", "chime", self._chime),
            ("POST", "forget", self._forget),
        ]
        for method, path, handler in routes:
            server.app.router.add_route(method, "/parents/{parents}/" + path, handler)

    @property
    def address(self) -> str:
        return self._server.address(f"parents/{self._server.keys.parents}/")

    async def _page(self, _: web.Request) -> web.StreamResponse:
        return web.FileResponse(STATIC / "parents.html")

    async def _state(self, _: web.Request) -> web.StreamResponse:
        server = self._server
        settings = await asyncio.to_thread(load_settings, self._config)
        state = form(await asyncio.to_thread(with_help_in_force, settings))
        join = {"address": server.address(), "code": server.code} if server.code else None
        return web.json_response(state | {"join": join, "table": server.table_address})

    async def _devices(self, _: web.Request) -> web.StreamResponse:
        return web.json_response(await asyncio.to_thread(device_names))

    async def _level(self, request: web.Request) -> web.StreamResponse:
        name = await _device_in(request)
        if is_off(name):
            raise UserError("The microphone is off. Pick one to test it.")
        # With no sound server, a device that the game has open cannot be opened again.
        if self._is_in_use("microphone", name):
            return web.json_response(decibels(self.microphone))
        if not (self._meter and self._meter.is_open and self._meter.name == name):
            if self._meter:
                self._meter.close()
            self._meter = LevelMeter(name)
        return web.json_response(self._meter.read())

    async def _qr_code(self, _: web.Request) -> web.StreamResponse:
        code = segno.make(self._server.table_address)
        svg = code.svg_inline(scale=5, light="white")
        svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        return web.Response(text=svg, content_type="image/svg+xml")

    async def _sheets(self, request: web.Request) -> web.StreamResponse:
        def make() -> bytes:
            from voicegame.games.printing.pdf import make_pdf  # play starts quicker without it

            table = Table(load_settings(self._config), self._knows)
            return make_pdf(table, request.match_info["paper"])[0]

        return web.Response(body=await asyncio.to_thread(make), content_type="application/pdf")

    async def _set(self, request: web.Request) -> web.StreamResponse:
        sent = await request.post()
        key, value = str(sent.get("key", "")), str(sent.get("value", ""))
        async with self._writing:
            edit = await asyncio.to_thread(set_setting, key, value, self._config, self._check)
            settings = await asyncio.to_thread(load_settings, self._config)
            counts = about(settings, edit.key).counts
            if counts != RESTART:
                self._server.inbox.put(Edited({edit.key: getattr(settings, edit.key)}))
        return web.Response(text=" ".join([f"Saved. It counts {counts}.", *edit.warnings]))

    async def _chime(self, request: web.Request) -> web.StreamResponse:
        name = await _device_in(request)
        if self.chime and self._is_in_use("speaker", name):
            self.chime()
        else:
            async with self._chiming:
                await asyncio.to_thread(lambda: play_chime(name, load_settings(self._config)))
        return web.Response(text="Did it chime? If not, pick another, or turn its volume up.")

    def _is_in_use(self, role: str, name: str | None) -> bool:
        return bool(self.chime) and not self.has_no_card() and getattr(self._began, role) == name

    async def _forget(self, _: web.Request) -> web.StreamResponse:
        await asyncio.to_thread(erase_family)
        self._server.inbox.put(ForgetFamily())
        return web.Response(text="Forgotten. The speaker will meet you as a new family.")


async def _device_in(request: web.Request) -> str | None:
    """The name that was picked, or None for the default device."""
    return str((await request.post()).get("name", "")).replace("\0", "").strip() or None
