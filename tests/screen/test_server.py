import asyncio
import json
import socket
from pathlib import Path

import aiohttp
import pytest

from tests.rigs.card import VirtualCard
from tests.rigs.parents import Hosted
from tests.rigs.process import Playing, run
from tests.rigs.table_page import TablePage
from voicegame.frontends.screen.access import GUESSES_A_MINUTE, Keys
from voicegame.frontends.screen.messages import MAX_A_SECOND, MAX_BYTES, MAX_DRAWING, MAX_POINTS
from voicegame.store import paths

FIREFLY = ("firefly", "--players", 2, "--text", "--seed", 1)
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
ALONE = ("fairy", "--players", 1, "--text", "--seed", 1, "--screen")


def visit(script):
    async def with_client():
        async with asyncio.timeout(60), aiohttp.ClientSession() as client:
            await script(client)

    asyncio.run(with_client())


async def closing_code(link):
    async for _ in link:
        pass
    return link.close_code


def test_only_the_right_key_host_and_origin_get_in():
    with Playing(*FIREFLY, "--screen") as game:
        opened = game.next("screen")
        table, parents = opened["table"], opened["parents"]
        assert set(opened) == {"type", "table", "parents"} and "//127.0.0.1:" in table

        async def script(client):
            for address, headers, status in [
                (table, {}, 200),
                (parents, {}, 200),
                (table.replace("/table/", "/parents/"), {}, 403),
                (table.replace("/table/", "/parents/") + "state", {}, 403),
                (table[:-3] + "é/art", {}, 403),
                (table.split("table/")[0], {}, 403),
                (table, {"Host": "elsewhere.example"}, 403),
                (table + "socket", {"Origin": "http://elsewhere.example"}, 403),
            ]:
                assert (await client.get(address, headers=headers)).status == status, address
            assert (await client.post(parents + "set", data={"key": "x" * MAX_BYTES})).status == 413

        visit(script)


def test_every_route_of_the_parents_has_the_checks_and_the_limit():
    with Hosted() as home:
        server = home.screen._server
        paths_ = [(r.method, r.resource.canonical) for r in server.app.router.routes()]
        routes = [(method, path) for method, path in paths_ if path.startswith("/parents/")]
        assert len(routes) > 15

        async def script(client):
            for method, path in routes:
                for key, sent, status in [
                    (server.keys.table, {}, 403),
                    (server.keys.parents, {"headers": {"Host": "elsewhere.example"}}, 403),
                    (server.keys.parents, {"headers": {"Origin": "http://elsewhere.example"}}, 403),
                    (server.keys.parents, {"data": {"value": "x" * MAX_BYTES}}, 413),
                    (server.keys.parents, {"data": b"a=\xff", "headers": FORM}, 400),
                ][: 5 if method == "POST" else 3]:
                    address = server.address(path[1:].format(parents=key, paper="a4", kind="book"))
                    assert (await client.request(method, address, **sent)).status == status, path

        visit(script)
        assert not home.screen.parents.wants_restart


def test_this_computers_own_names_work_and_no_strangers():
    own = socket.gethostname().partition(".")[0]
    with Hosted() as home:

        async def script(client):
            for domain, status in [
                *((each, 200) for each in ("", ".local", ".lan", ".LAN.", ".fritz.box")),
                *((each, 403) for each in (".example.com", ".lan.example.com", "x.lan")),
            ]:
                reply = await client.get(home.address, headers={"Host": f"{own}{domain}:8642"})
                assert reply.status == status, domain

        visit(script)


def test_stale_taps_nonsense_and_floods_change_nothing():
    with Playing(*FIREFLY, "--screen") as game:
        address = game.next("screen")["table"] + "socket"

        async def script(client):
            link = await client.ws_connect(address)
            await link.send_str("x" * (MAX_BYTES + 1))
            assert await closing_code(link) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
            link = await client.ws_connect(address)
            for _ in range(MAX_A_SECOND + 1):
                await link.send_str("{}")
            assert await closing_code(link) == aiohttp.WSCloseCode.POLICY_VIOLATION
            link = await client.ws_connect(address)
            key = (await link.receive_json())["ask"]["key"]
            for answer in ("no such answer", "roll", "pond"):
                await link.send_json({"type": "tap", "ask": key, "answer": answer})
            while (ask := (await link.receive_json())["ask"])["key"] == key:
                pass
            await link.send_json({"type": "tap", "ask": ask["key"], "answer": "pause"})
            heard = [game.next("heard") for _ in range(2)]
            assert [(each["answer"], each["via"]) for each in heard] == [
                ("roll", "screen"),
                ("pause", "screen"),
            ]

        visit(script)


def test_a_device_joins_by_the_code_and_guesses_are_limited():
    run("config", "set", "screen", "network")
    with Playing(*FIREFLY) as game:
        opened = game.next("screen")
        door = f"http://127.0.0.1:{opened['join'].split(':')[2]}"

        async def script(client):
            joined = await client.post(door, data={"code": opened["code"]})
            assert joined.status == 200 and opened["table"].endswith(joined.url.path)
            for _ in range(GUESSES_A_MINUTE):
                assert (await client.post(door, data={"code": "1"})).status == 403
            assert (await client.post(door, data={"code": opened["code"]})).status == 429

        visit(script)


def test_a_port_in_use_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run("config", "set", "screen_port", taken.getsockname()[1])
        result = run("play", *FIREFLY, "--screen")
    assert result.returncode == 2 and "in use" in result.stderr and "screen_port" in result.stderr


def network_sockets(pid):
    tables = (Path(f"/proc/{pid}/net/{kind}") for kind in ("tcp", "tcp6", "udp", "udp6"))
    rows = [row for table in tables if table.exists() for row in table.read_text().splitlines()]
    own = {link.resolve().name for link in Path(f"/proc/{pid}/fd").iterdir()}
    return [row for row in rows if f"socket:[{row.split()[9]}]" in own]


@pytest.mark.parametrize("is_on", [False, True])
def test_with_the_screen_off_no_server_is_loaded_and_no_port_is_open(is_on, capfd):
    arguments = "firefly", "--players", 2, *["--screen"] * is_on
    with (
        VirtualCard() as card,
        Playing(*arguments, env=card.env | {"PYTHONPROFILEIMPORTTIME": "1"}) as game,
    ):
        game.next("say")
        assert len(network_sockets(game.process.pid)) == is_on
    imported = capfd.readouterr().err
    assert "speaker.live" in imported
    for module in ("frontends.screen", "aiohttp", "segno", "ifaddr"):
        assert (module in imported) == is_on


def scribble(page):
    """Play alone as far as the slate, and draw more than it takes."""
    while not (ask := page.frames[-1]["ask"])["wants_drawing"]:
        page.tap(ask["choices"][0]["answer"])
    for _ in range(MAX_DRAWING // MAX_POINTS + 1):
        page.send(type="stroke", ask=ask["key"], points=[[100 / 3, 100 / 7]] * (MAX_POINTS // 2))
        page.send(type="stroke", ask=ask["key"], points=[[100 / 7, 100 / 3]] * (MAX_POINTS // 2))
    page.tap("pause")


def test_a_stalled_page_holds_up_nothing_and_then_catches_up():
    with Playing(*ALONE) as game, TablePage(table := game.next("screen")["table"]) as page:
        scribble(page)
        count = 16_000_000 // len(json.dumps(page.frames[-1]))  # more than the kernel will buffer
        with TablePage(table) as stalled:
            for _ in range(count):
                key = page.frames[-1]["ask"]["key"]
                game.type("repeat")
                page.until(lambda frame, key=key: frame["ask"]["key"] != key)
            page.tap("carry on")
            stalled.asking("done")
            assert len(stalled.frames) < count / 2


def test_a_drawing_outlasts_a_reload_and_has_a_limit():
    with Playing(*ALONE) as game:
        with TablePage(table := game.next("screen")["table"]) as page:
            scribble(page)
        with TablePage(table) as page:
            assert sum(map(len, page.tap("carry on")["drawing"])) == MAX_DRAWING
            assert not page.tap("done")["drawing"]


@pytest.mark.parametrize("is_whole", [True, False])
def test_stored_keys_are_kept_unless_damaged(is_whole):
    stored = json.loads((Path(__file__).parents[1] / "samples/screen-v1.json").read_text())
    stored |= {} if is_whole else {"parents": ""}
    paths.state_dir().mkdir(parents=True)
    (paths.state_dir() / "screen.json").write_text(json.dumps(stored))
    assert (Keys.load().model_dump() == stored) == is_whole
    assert Keys.load() == Keys.load()


def test_forgetting_ends_the_game_and_the_next_family_is_kept():
    with Playing("--text", "--screen") as game:
        opened = game.next("screen")
        for line in ("firefly", "two", "puppy", "tiger", "short"):
            game.next("ask")
            game.type(line)
        game.next("ask")
        assert (paths.state_dir() / "family.json").exists()
        visit(lambda client: client.post(opened["parents"] + "forget"))
        assert list(game.next("ask")["choices"]) == ["firefly", "fairy", "fairy-contest"]
        assert not [*paths.state_dir().glob("family*"), *paths.state_dir().glob("save*")]
        for line in ("firefly", "two", "turtle", "monkey", "short"):
            game.type(line)
            game.next("ask")
    kept = "".join((paths.state_dir() / name).read_text() for name in ("family.json", "save.json"))
    assert kept.count("turtle") > 1 and "puppy" not in kept
