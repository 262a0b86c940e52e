"""Serving the GM's screen to this machine alone, and only to whoever has its address."""

import logging
import mimetypes
import secrets
import socket
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from hmac import compare_digest
from threading import Lock, Thread
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from ...engine.campaign import Campaign
from ...events.errors import BadInput, MoonledgerError
from .screen import Screen

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 1 << 18
"""Room for the longest text that an action takes, in any script."""

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(campaign: Campaign, title: str, port: int, announce: Callable[[str], None]) -> None:
    """Serve until Ctrl-C. Port 0 is any that is free."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        cause = f"Port {port} is in use, or not allowed."
        raise BadInput(cause, "Leave out --port to get a free one.") from None
    site = Site(campaign, title, listener.getsockname()[1])
    mimetypes.add_type("text/javascript", ".js")  # The Windows registry may say otherwise.
    # Requests take turns by design, so a queue of them is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        site,
        sockets=[listener],
        max_request_body_size=LARGEST_REQUEST,
        max_request_header_size=LARGEST_REQUEST,
    )
    with listener, suppress(KeyboardInterrupt):
        Thread(target=site.prepare, daemon=True).start()
        announce(site.address)
        server.run()


class Site:
    """The screen behind its guards, as a WSGI application.

    The token is the first step of every path. A cookie would go to every port on this machine.
    """

    def __init__(self, campaign: Campaign, title: str, port: int) -> None:
        self._root = f"/{secrets.token_urlsafe(24)}/"
        self.address = f"http://{LOOPBACK}:{port}{self._root}"
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {LOOPBACK + suffix, "localhost" + suffix}
        self._turn = Lock()
        self._screen = Screen(campaign, title, self._root)
        self._app = app = Flask(__name__, static_url_path=f"{self._root}static")
        app.register_blueprint(self._screen.routes(), url_prefix=self._root)
        app.before_request(self._guard)
        app.after_request(_hardened)
        for error in (MoonledgerError, HTTPException):
            app.register_error_handler(error, self._screen.problem)

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with self._turn:
            return self._app(environ, start)

    def prepare(self) -> None:
        """Between requests, get ready for those to come. A fault in the log is theirs to report."""
        while True:
            busy = False
            with self._turn, suppress(MoonledgerError):
                busy = self._screen.chronicle.prepare()
            time.sleep(0.001 if busy else 5)

    def _guard(self) -> Response | None:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        if host not in self._hosts:
            return _forbidden("This screen answers only at the address that it printed.")
        if origin not in (None, f"http://{host}"):
            return _forbidden("This screen takes no requests from other sites.")
        if not compare_digest(request.path[: len(self._root)].encode(), self._root.encode()):
            return _forbidden("Open the whole address that `moonledger serve` printed this time.")
        return None


def _forbidden(cause: str) -> Response:
    """Plain text, because a page would hold the token."""
    return Response(f"{cause}\n", 403, mimetype="text/plain")


def _hardened(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
