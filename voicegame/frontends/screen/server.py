"""The web server, which has a thread of its own and only posts to the game's."""

import asyncio
import logging
import secrets
import socket
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from pydantic import ValidationError

from voicegame.audio.messages import Inbox
from voicegame.frontends.screen import access, guards
from voicegame.frontends.screen.drawings import game_file
from voicegame.frontends.screen.messages import MAX_A_SECOND, MAX_BYTES, MAX_PAGES, MESSAGE
from voicegame.frontends.screen.network import LOOPBACK, home_address
from voicegame.frontends.screen.page import FromPage, Json, Page

STATIC = Path(__file__).with_name("static")
NETWORK_POLL_S = 2.0
HEARTBEAT_S = 10.0
CLOSING_S = 0.3


def _join_page(status: int, refusal: str) -> web.Response:
    page = (STATIC / "join.html").read_text("utf-8").replace("</output>", f"{refusal}</output>")
    return web.Response(status=status, text=page, content_type="text/html")


class Server:
    """Serves the table's page, and posts what each open page sends."""

    def __init__(self, listening: socket.socket, inbox: Inbox, art: Callable[[], Json]) -> None:
        self.keys = access.Keys.load()
        host, self.port = listening.getsockname()
        self.code = None if host == LOOPBACK else access.new_code()
        self.home = home_address() if self.code else None  # it follows the network
        self.run = secrets.token_hex(4)  # by which a page tells that the game has restarted
        self.on_microphone: Callable[[Page, bytes], None] = lambda page, pcm: None
        self.loop = asyncio.new_event_loop()
        self._listening = listening
        self.inbox = inbox
        self._art = art
        self._pages: set[Page] = set()
        self._guesses = access.RateLimit(access.GUESSES_A_MINUTE, 60)
        checks = guards.guard, guards.key_check(self.keys)
        self.app = web.Application(middlewares=checks, client_max_size=MAX_BYTES)
        self.app.on_response_prepare.append(guards.add_headers)
        self.app.add_routes(
            [
                web.get("/", self._front_door),
                web.post("/", self._join),
                web.get("/table/{table}/", self._table),
                web.get("/table/{table}/art", self._drawings),
                web.get("/table/{table}/socket", self._socket),
                web.get(r"/games/{game}/{name:\w+\.(js|css)}", self._game_file),
                web.static("/static", STATIC),
            ]
        )

    def address(self, path: str = "") -> str:
        return f"http://{self.home or LOOPBACK}:{self.port}/{path}"

    @property
    def table_address(self) -> str:
        return self.address(f"table/{self.keys.table}/")

    def start(self) -> None:
        # Malformed requests are refused, and are not worth a traceback in the log.
        logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
        threading.Thread(target=self.loop.run_forever, name="screen", daemon=True).start()
        self._wait_for(self._start())

    def close(self) -> None:
        self._wait_for(self._close())
        self.loop.call_soon_threadsafe(self.loop.stop)

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self.loop).result()

    async def _start(self) -> None:
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=CLOSING_S)
        await self._runner.setup()
        await web.SockSite(self._runner, self._listening).start()
        self._following = asyncio.create_task(self._follow_network())

    async def _follow_network(self) -> None:
        while self.code:
            await asyncio.sleep(NETWORK_POLL_S)
            with suppress(OSError):
                self.home = home_address()

    async def _close(self) -> None:
        async def part_with(page: Page) -> None:
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(CLOSING_S):
                    await page.flush()
                    await page.socket.close(code=WSCloseCode.GOING_AWAY)

        await asyncio.gather(*map(part_with, list(self._pages)))
        await self._runner.cleanup()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _front_door(self, _: web.Request) -> web.StreamResponse:
        if not self.code:
            raise web.HTTPForbidden(text="Use the whole address that voicegame printed.")
        return _join_page(200, "")

    async def _join(self, request: web.Request) -> web.StreamResponse:
        typed = "".join(filter(str.isdigit, str((await request.post()).get("code", ""))))
        if self._guesses.reached:
            return _join_page(429, "Too many wrong codes. Try again in a minute.")
        if self.code and access.same(typed, self.code):
            raise web.HTTPSeeOther(f"/table/{self.keys.table}/")
        self._guesses.count()
        return _join_page(403, "That is not the code. It is new each time that the game starts.")

    async def _table(self, _: web.Request) -> web.StreamResponse:
        return web.FileResponse(STATIC / "table.html")

    async def _drawings(self, _: web.Request) -> web.StreamResponse:
        return web.json_response(self._art())

    async def _game_file(self, request: web.Request) -> web.StreamResponse:
        if path := game_file(request.match_info["game"], request.match_info["name"]):
            return web.FileResponse(path)
        raise web.HTTPNotFound

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if len(self._pages) >= MAX_PAGES:
            raise web.HTTPServiceUnavailable(text=f"Up to {MAX_PAGES} pages can be open.")
        link = web.WebSocketResponse(max_msg_size=MAX_BYTES, heartbeat=HEARTBEAT_S, compress=False)
        await link.prepare(request)
        page = Page(link, is_local=request.remote == guards.own_address(request))
        rate = access.RateLimit(MAX_A_SECOND, 1)
        self._pages.add(page)
        self.inbox.put(FromPage(page, "opened"))
        sending = asyncio.create_task(page.keep_sending())
        try:
            async for received in link:
                if rate.reached:
                    reason = f"Send up to {MAX_A_SECOND} messages a second.".encode()
                    await link.close(code=WSCloseCode.POLICY_VIOLATION, message=reason)
                else:
                    rate.count()
                    self._receive(page, received)
        finally:
            sending.cancel()
            self._pages.discard(page)
            self.inbox.put(FromPage(page, "closed"))
        return link

    def _receive(self, page: Page, received: WSMessage) -> None:
        if received.type == WSMsgType.BINARY:
            self.on_microphone(page, received.data)
        elif received.type == WSMsgType.TEXT:
            with suppress(ValidationError):
                self.inbox.put(FromPage(page, MESSAGE.validate_json(received.data)))
