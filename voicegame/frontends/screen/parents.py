"""The parents' page: settings, devices, printing and forgetting the family."""

import asyncio
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from voicegame.audio.messages import QUIET, Pcm
from voicegame.audio.supervisor import device_names
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.frontends.screen.access import same
from voicegame.frontends.screen.page import Json
from voicegame.frontends.screen.server import STATIC, Server
from voicegame.store import paths
from voicegame.store.config import load_settings
from voicegame.store.hours import written
from voicegame.store.setter import set_setting
from voicegame.store.settings import Settings

Check = Callable[[str, Settings], None]
_EXPLAINED = re.compile(r"(?m)^(\w+):[^#\n]*# (.*)")


class ForgetFamily:
    """A request to the game's thread, which alone writes the family's files."""


class ParentsPage:
    """The routes behind the parents' key. Slow work goes to a thread, so the table goes on."""

    def __init__(
        self, server: Server, config: Path | None, check: Check, knows: Callable[[str], bool]
    ) -> None:
        self.microphone: Pcm = QUIET  # the latest block
        self.chime: Callable[[], None] | None = None  # None in typed play
        self._server = server
        self._config = config
        self._check = check
        self._knows = knows
        self._writing = asyncio.Lock()
        routes: list[tuple[str, str, Handler]] = [
            ("GET", "", self._page),
            ("GET", "state", self._state),
            ("GET", "devices", self._devices),
            ("GET", "level", self._level),
            ("GET", "join.svg", self._qr_code),
            ("GET", "{paper:a4|letter}.pdf", self._sheets),
            ("POST", "set", self._set),
            ("POST", "chime", self._chime),
            ("POST", "forget", self._forget),
        ]
        for method, path, handler in routes:
            server.app.router.add_route(method, "/parents/{key}/" + path, self._locked(handler))

    @property
    def address(self) -> str:
        return self._server.address(f"parents/{self._server.keys.parents}/")

    def _locked(self, handler: Handler) -> Handler:
        async def with_key(request: web.Request) -> web.StreamResponse:
            if not same(request.match_info["key"], self._server.keys.parents):
                raise web.HTTPForbidden(text="Use the parents' address that voicegame printed.")
            return await handler(request)

        return with_key

    async def _page(self, _: web.Request) -> web.StreamResponse:
        return web.FileResponse(STATIC / "parents.html")

    async def _state(self, _: web.Request) -> web.StreamResponse:
        server = self._server
        state = await asyncio.to_thread(lambda: _shown(load_settings(self._config)))
        join = {"address": server.address(), "code": server.code} if server.code else None
        return web.json_response(state | {"join": join, "table": server.table_address})

    async def _devices(self, _: web.Request) -> web.StreamResponse:
        return web.json_response(await asyncio.to_thread(device_names))

    async def _level(self, _: web.Request) -> web.StreamResponse:
        peak = max(float(np.abs(self.microphone.astype(np.float32)).max()), 1.0)
        return web.json_response({"decibels": round(20 * float(np.log10(peak / 32768)))})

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
        form = await request.post()
        key, value = str(form.get("key", "")), str(form.get("value", ""))
        async with self._writing:
            edit = await asyncio.to_thread(set_setting, key, value, self._config, self._check)
        return web.Response(
            text=" ".join(["Saved. It counts from the next start.", *edit.warnings])
        )

    async def _chime(self, _: web.Request) -> web.StreamResponse:
        if not self.chime:
            raise UserError("Typed play has no sound. Start it without --text.")
        self.chime()
        return web.Response(text="The speaker should have chimed.")

    async def _forget(self, _: web.Request) -> web.StreamResponse:
        self._server.inbox.put(ForgetFamily())
        return web.Response(text="Forgotten.")


def _shown(settings: Settings) -> Json:
    """Each setting as it would be typed, with its meaning from `config.yaml`."""
    meanings = dict(_EXPLAINED.findall(paths.bundled("config.yaml").read_text("utf-8")))
    values = settings.model_dump(mode="json", exclude={"version", "players"})
    values["quiet_hours"] = written(settings.quiet_hours) if settings.quiet_hours else "off"
    return {
        "players": [player.model_dump() for player in settings.players],
        "settings": [
            {"key": key, "value": _typed(value), "meaning": meanings.get(key, "")}
            for key, value in values.items()
        ],
    }


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else "" if value is None else str(value)
