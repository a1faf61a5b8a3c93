"""This computer's address and names on the home network, and the screen's port."""

import ipaddress
import logging
import os
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import ifaddr

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.atomic import write_atomically

log = logging.getLogger(__name__)
USUAL_PORT = 8642
LOOPBACK = "127.0.0.1"
ROUTES = Path("/proc/net/route")
RESOLVER = Path("/etc/resolv.conf")
# Home routers give these out, and answer for them themselves.
_HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box")
_TUNNEL = re.compile(r"u?tun|tap|wg|ppp|tailscale|zt")
_VIRTUAL = re.compile(
    r"virbr|docker|br-|lx[cd]br|podman|vboxnet|vmnet|bridge\d|hyper-v|vmware|virtualbox"
)


def home_address() -> str | None:
    """The address that a tablet can reach now, which is the default route's if there is one."""
    try:
        routes = ROUTES.read_text(errors="replace")
    except OSError:  # only Linux has it
        routes = None
    return best_address(ifaddr.get_adapters(), routes)


def best_address(adapters: Iterable[ifaddr.Adapter], routes: str | None) -> str | None:
    metrics, ranked = None if routes is None else _default_metrics(routes), []
    for adapter in adapters:
        name = adapter.nice_name.partition(":")[0]
        is_down = metrics is not None and name not in metrics
        metric = (metrics or {}).get(name)
        is_private = _TUNNEL.match(name.lower()) or (
            _VIRTUAL.match(name.lower()) and metric is None
        )
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (is_down or is_private or address.is_loopback or address.is_link_local):
                rank = (metric is None, metric or 0, not str(address).startswith("192.168."))
                ranked.append((rank, str(address)))
    return min(ranked, key=lambda each: each[0])[1] if ranked else None


def local_name() -> str:
    """The name that most tablets find by multicast DNS, whatever the address."""
    return f"{socket.gethostname().lower().partition('.')[0]}.local"


def own_names() -> set[str]:
    """What this computer is called, alone and in the domains of a home network."""
    whole = socket.gethostname().lower()
    short, domains = whole.partition(".")[0], list(_HOME_DOMAINS)
    with suppress(OSError):
        searched = re.findall(r"(?m)^(?:search|domain)\s(.*)", RESOLVER.read_text(errors="replace"))
        domains += " ".join(searched).lower().split()
    return {"localhost", whole, short, *(f"{short}.{domain.strip('.')}" for domain in domains)}


def listen(on_network: bool, port: int | None) -> socket.socket:
    """A socket on `port`. With none set, it is on the usual port or else on one that is free."""
    host, wanted = _host(on_network), port or USUAL_PORT
    try:
        listening = socket.create_server((host, wanted))
    except OSError as error:
        problem = f"The screen cannot have port {wanted}: {os.strerror(error.errno or 0).lower()}."
    else:
        with suppress(OSError):
            _spare_port_file().unlink(missing_ok=True)
        return listening
    cure = "Stop the program that has it, or choose another: voicegame config set screen_port N"
    if port:
        raise UserError(f"{problem} {cure}")
    log.warning("%s It has another port for now. %s", problem, cure)
    try:  # the same one as last time, so that open pages come back
        listening = socket.create_server((host, spare_port() or 0))
    except OSError:
        listening = socket.create_server((host, 0))
    with suppress(OSError):
        write_atomically(_spare_port_file(), str(listening.getsockname()[1]).encode())
    return listening


def is_free(on_network: bool, port: int) -> bool:
    try:
        socket.create_server((_host(on_network), port)).close()
    except OSError:
        return False
    return True


def spare_port() -> int | None:
    """The port that the game last took because the usual one was in use."""
    try:
        port = int(_spare_port_file().read_bytes())
    except (OSError, ValueError):
        return None
    return port if 1024 <= port <= 65535 else None


def _spare_port_file() -> Path:
    return paths.state_dir() / "screen.port"


def _host(on_network: bool) -> str:
    return "0.0.0.0" if on_network else LOOPBACK


def _default_metrics(routes: str) -> dict[str, int | None]:
    """For each interface that is up, the cost of its default route, if it has one."""
    rows = [line.split() for line in routes.splitlines()[1:]]
    metrics: dict[str, int | None] = {row[0]: None for row in rows}
    defaults = sorted((int(row[6]), row[0]) for row in rows if row[1] == row[7] == "00000000")
    return metrics | {name: metric for metric, name in reversed(defaults)}
