"""The checks that every request passes, and the headers on every reply."""

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from voicegame.errors import UserError
from voicegame.frontends.screen.access import Keys, same
from voicegame.frontends.screen.network import own_names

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
    name = host.partition(":")[0].removesuffix(".")
    if name != own_address(request) and name not in own_names():
        raise web.HTTPForbidden(text="Use the address that voicegame printed.")
    if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
        raise web.HTTPForbidden(text="Only voicegame's own pages may connect.")
    try:
        return await handler(request)
    except UserError as error:
        raise web.HTTPBadRequest(text=str(error)) from None


def key_check(keys: Keys) -> Middleware:
    """Refuses a wrong key, in any route that has a `{table}` or a `{parents}` for one."""

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        for page, address in (("table", "address"), ("parents", "parents' address")):
            given = request.match_info.get(page)
            if given is not None and not same(given, getattr(keys, page)):
                raise web.HTTPForbidden(text=f"Use the {address} that voicegame printed.")
        return await handler(request)

    return check


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
