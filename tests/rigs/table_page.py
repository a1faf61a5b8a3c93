"""A table page and the parents' page with no browser, to see just what is sent."""

import asyncio
import socket
from contextlib import suppress
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import aiohttp

TIMEOUT_S = 40


def post(address, **form):
    """The reply's text, whatever its status."""
    try:
        reply = build_opener(ProxyHandler({})).open(address, urlencode(form).encode(), TIMEOUT_S)
    except HTTPError as refusal:
        reply = refusal
    with reply:
        return reply.read().decode()


def _with_small_buffer(address):
    made = socket.socket(*address[:3])
    made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    return made


class TablePage:
    """Use as a context manager. It reads only while it is asked to, so it can stall."""

    def __init__(self, table):
        self.frames = []
        self._runner = asyncio.Runner()
        self._runner.run(self._connect(table + "socket"))
        self.until(lambda _: True)

    async def _connect(self, address):
        connector = aiohttp.TCPConnector(socket_factory=_with_small_buffer)
        self._client = aiohttp.ClientSession(connector=connector)
        self._link = await self._client.ws_connect(address)

    def until(self, is_wanted):
        """The newest frame read so far if it is wanted, or else the next that is."""
        while not (self.frames and is_wanted(self.frames[-1])):
            self.frames.append(self._runner.run(self._link.receive_json(timeout=TIMEOUT_S)))
        return self.frames[-1]

    def asking(self, name):
        return self.until(lambda frame: frame["open"] and frame["ask"]["id"] == name)

    def send(self, **message):
        self._runner.run(self._link.send_json(message))

    def tap(self, answer):
        """Gives the frame of the next question."""
        key = self.frames[-1]["ask"]["key"]
        self.send(type="tap", ask=key, answer=answer)
        return self.until(lambda frame: not frame["ask"] or frame["ask"]["key"] != key)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._runner, suppress(ConnectionError):
            self._runner.run(self._client.close())
