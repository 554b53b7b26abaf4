"""What every request must pass before it is looked at: the token, its Host and Origin, and a limit on its rate."""

import secrets
import time
from collections import Counter
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

MOST_A_SECOND = 100
"""Requests from one address."""

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; form-action 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class RateLimit:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._second = 0
        self._counts: Counter[str | None] = Counter()

    def allows(self, address: str | None) -> bool:
        second = int(self._clock())
        if second != self._second:
            self._second = second
            self._counts.clear()
        self._counts[address] += 1
        return self._counts[address] <= MOST_A_SECOND


def guard(token: str, rate: RateLimit) -> Middleware:
    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not rate.allows(request.remote):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})
        first_part = "".join(request.rel_url.raw_parts[1:2])
        if not secrets.compare_digest(first_part.encode(errors="replace"), token.encode()):
            raise web.HTTPForbidden(text="This is not the table's address. Scan the game master's code.")
        if not _is_from_our_page(request):
            raise web.HTTPForbidden(text="Use the address exactly as the game master's screen shows it.")
        return await handler(request)

    return check


def _is_from_our_page(request: web.Request) -> bool:
    """A Host that is some other name for this machine may be another site's, pointed here to get round a browser."""
    address, port = (request.get_extra_info("sockname") or ("", 0))[:2]
    names = (address, f"[{address}]", "localhost")
    host = request.headers.get("Host", "")
    is_our_host = host in [f"{name}:{port}" for name in names] or (port == 80 and host in names)
    return is_our_host and request.headers.get("Origin", f"http://{host}") == f"http://{host}"
