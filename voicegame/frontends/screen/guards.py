"""The checks that every request passes, and the headers on every reply."""

import socket

from aiohttp import web
from aiohttp.typedefs import Handler

from voicegame.errors import UserError

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # the address holds the key
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def own_address(request: web.Request) -> str:
    """The address of this computer that the request came in on."""
    return str((request.get_extra_info("sockname") or [""])[0])


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuses another site's page, and a name of its own that it has pointed at this computer."""
    host = request.headers.get("Host", "").lower()
    names = ("localhost", own_address(request), f"{socket.gethostname().lower()}.local")
    if host.partition(":")[0] not in names:
        raise web.HTTPForbidden(text="Use the address that voicegame printed.")
    if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
        raise web.HTTPForbidden(text="Only voicegame's own pages may connect.")
    try:
        return await handler(request)
    except UserError as error:
        raise web.HTTPBadRequest(text=str(error)) from None


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
