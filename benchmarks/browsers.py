"""Plays a game of each kind by clicks in Firefox and in WebKit. See script/check-browsers."""

import argparse
import asyncio
import base64
import json
import os
import socket
import subprocess
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import aiohttp

from tests.rigs.browser import MISFITS
from tests.rigs.process import Playing

GAMES = (("firefly", 2), ("fairy", 2), ("fairy-contest", 3))
TRIES, TRY_S = 600, 0.05
_MIDDLE = """(() => {
    const found = document.querySelector('main button[data-answer="%s"][aria-disabled="false"]');
    const box = document.body?.dataset.ask !== "%s" && found?.getBoundingClientRect();
    return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
})()"""


@dataclass(frozen=True)
class Driver:
    """What a game needs of a browser."""

    open: Callable[[str], Awaitable[Any]]
    evaluate: Callable[[str], Awaitable[Any]]
    act: Callable[[list[dict[str, Any]]], Awaitable[Any]]
    screenshot: Callable[[], Awaitable[str]]  # a PNG, in base 64


@contextmanager
def _running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        try:
            yield
        finally:
            child.terminate()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


async def _until(attempt: Callable[[], Awaitable[Any]]) -> Any:
    for _ in range(TRIES):
        with suppress(aiohttp.ClientError):
            if (result := await attempt()) is not None:
                return result
        await asyncio.sleep(TRY_S)
    raise TimeoutError("the browser did not get there")


@asynccontextmanager
async def firefox(client: aiohttp.ClientSession) -> AsyncIterator[Driver]:
    """Firefox speaks WebDriver BiDi itself, so it needs no driver."""
    port, ids = _free_port(), count(1)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        _running(
            "firefox-esr", "--headless", "--profile", profile, f"--remote-debugging-port={port}"
        ),
    ):
        link = await _until(
            lambda: client.ws_connect(f"ws://127.0.0.1:{port}/session", max_msg_size=0)
        )

        async def call(method: str, **params: Any) -> Any:
            await link.send_json({"id": next(ids), "method": method, "params": params})
            return (await link.receive_json())["result"]

        await call("session.new", capabilities={})
        tab = (await call("browsingContext.create", type="tab"))["context"]

        async def evaluate(code: str) -> Any:
            sent = {"expression": f"JSON.stringify({code})", "awaitPromise": False}
            reply = await call("script.evaluate", target={"context": tab}, **sent)
            return json.loads(reply["result"].get("value", "null"))

        async def screenshot() -> str:
            return str((await call("browsingContext.captureScreenshot", context=tab))["data"])

        yield Driver(
            lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"),
            evaluate,
            lambda actions: call("input.performActions", context=tab, actions=actions),
            screenshot,
        )


@asynccontextmanager
async def webkit(client: aiohttp.ClientSession) -> AsyncIterator[Driver]:
    address = f"http://127.0.0.1:{(port := _free_port())}/session"

    async def call(path: str, method: str = "POST", **sent: Any) -> Any:
        reply = await client.request(method, address + path, json=sent or None)
        return (await reply.json())["value"]

    with _running("WebKitWebDriver", f"--port={port}"):
        address += "/" + (await _until(lambda: call("", capabilities={})))["sessionId"]
        try:
            yield Driver(
                lambda url: call("/url", url=url),
                lambda code: call("/execute/sync", script=f"return {code}", args=[]),
                lambda actions: call("/actions", actions=actions),
                lambda: call("/screenshot", "GET"),
            )
        finally:
            await call("", "DELETE")


def _click(x: float, y: float) -> list[dict[str, Any]]:
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def _choose(game: Playing, ask: dict[str, Any]) -> str:
    """A right answer where that shortens the game."""
    latest = {event["type"]: event for event in game.events}
    if ask["id"] == "guess":
        return str(latest["drawn"]["card"])
    return str(next(iter(ask["choices"])))


async def play(driver: Driver, name: str, players: int, shots: Path | None) -> int:
    """Gives the count of clicks. Firefly Dance is cut short by a last round."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")}
        with Playing(
            name, "--players", players, "--seed", 1, "--text", "--screen", env=env
        ) as game:
            await driver.open(game.next("screen")["table"])
            key, seen, clicks = "", set(), 0
            with suppress(EOFError):
                while ask := game.next("ask"):
                    if name == "firefly" and clicks == 20 and "cut" not in seen:
                        seen.add("cut")
                        game.type("last round")
                        continue
                    find = _MIDDLE % (_choose(game, ask), key)
                    await _until(lambda code=find: driver.evaluate(code))  # type: ignore[misc]
                    # Two quick clicks in one place would be a double click.
                    await asyncio.sleep(0.55)
                    if ask["id"] not in seen:
                        seen.add(ask["id"])
                        assert (bad := await driver.evaluate(f"({MISFITS})()")) == [], bad
                        if shots:
                            png = base64.b64decode(await driver.screenshot())
                            (shots / f"{name}-{ask['id']}.png").write_bytes(png)
                    key = await driver.evaluate("document.body.dataset.ask")
                    await driver.act(
                        _click(*await driver.evaluate(_MIDDLE % (_choose(game, ask), "")))
                    )
                    clicks += 1
            assert any(event["type"] == "over" for event in game.events), "the game did not end"
    return clicks


async def main() -> None:
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=browsers, default=list(browsers))
    parser.add_argument("--shots", type=Path, help="a folder for a screenshot of each question")
    arguments = parser.parse_args()
    async with aiohttp.ClientSession() as client:
        for browser in arguments.only:
            if shots := arguments.shots and arguments.shots / browser:
                shots.mkdir(parents=True, exist_ok=True)
            async with browsers[browser](client) as driver:
                for name, players in GAMES:
                    clicks = await play(driver, name, players, shots)
                    print(f"{browser}: {name} was played to its end in {clicks} clicks", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
