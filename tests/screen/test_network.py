import socket

import pytest
from ifaddr import IP, Adapter

from tests.rigs.card import wait_for
from tests.rigs.parents import Hosted, write_config
from voicegame.frontends.screen import network, server

ADDRESSES = {"lo": "127.0.0.1", "virbr0": "192.168.122.1", "eth0": "192.168.0.9"}
ADDRESSES |= {"wlan0": "10.0.0.23", "tun0": "10.8.0.2"}


@pytest.mark.parametrize(
    ("metrics", "best"),
    [
        ({"virbr0": None, "wlan0": 600}, "wlan0"),
        ({"eth0": None, "wlan0": 600}, "wlan0"),
        ({"eth0": 100, "wlan0": 600}, "eth0"),
        ({"tun0": 50, "wlan0": 600}, "wlan0"),
        ({"virbr0": None, "wlan0": None}, "wlan0"),
        ({"virbr0": None}, None),
        (None, "eth0"),
    ],
)
def test_the_address_is_the_one_that_a_tablet_can_reach(metrics, best):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in ADDRESSES.items()]
    rows = (
        f"{name} 0000000A 0 1 0 0 0 00FFFFFF"
        if metric is None
        else f"{name} 00000000 0100000A 3 0 0 {metric} 00000000"
        for name, metric in (metrics or {}).items()
    )
    routes = metrics and "\n".join(["Iface Destination", *rows])
    assert network.best_address(adapters, routes) == ADDRESSES.get(best)


def test_the_address_follows_the_network_as_it_comes_and_goes(monkeypatch):
    now = [None]
    monkeypatch.setattr(server, "home_address", lambda: now[0])
    monkeypatch.setattr(server, "NETWORK_POLL_S", 0.01)
    write_config("screen: network")
    with Hosted() as home:
        port = home.screen._server.port
        for now[0] in (None, "127.0.0.23", None):
            wait_for(lambda: bool(home.state()["join"]) == bool(now[0]))
            home.screen.show(is_open=True)
            told, devices = home.game.last("screen"), home.port._devices
            assert told["join"] == f"http://{now[0] or '127.0.0.1'}:{port}/"
            known = (f"127.0.0.23:{port}", told["code"]) if now[0] else ("", "")
            assert (devices.address, devices.code) == known
        assert len(home.game.all("screen")) == 3


def test_a_spare_port_is_taken_again(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(network, "USUAL_PORT", taken.getsockname()[1])
        with network.listen(False, None) as first:
            port = first.getsockname()[1]
        with network.listen(False, None) as second:
            assert second.getsockname()[1] == port == network.spare_port()
