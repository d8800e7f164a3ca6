"""What precedes routing: access control, the limits on the body, and error handling."""

import asyncio
import contextlib
import ipaddress
import logging
import re
import secrets
import traceback

from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from keras_qa.server.schemas import AsciiJSONResponse
from keras_qa.server.settings import Settings

HEALTH_PATH = "/health"
_PUBLIC_PATHS = ("/docs", "/openapi.json")
_DISCARD_TIMEOUT_SECONDS = 1
_logger = logging.getLogger(__name__)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


async def format_error(request: Request, error: HTTPException) -> Response:
    """Returns `error` in TF Serving's format."""
    return AsciiJSONResponse({"error": error.detail}, error.status_code, error.headers)


class RequestMiddleware:
    """Checks a request, and passes its body on as JSON whatever its `Content-Type` is.

    TF Serving ignores that header, and `curl -d` sets it to a form's.
    """

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] == HEALTH_PATH:
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        try:
            self._check_host(request)
            self._check_token(request)
            body = await self._read_body(request)

            async def receive_body() -> Message:
                return {"type": "http.request", "body": body}

            MutableHeaders(scope=scope)["content-type"] = "application/json"
            return await self._app(scope, receive_body, send)
        except HTTPException as error:
            if "Expect" not in request.headers:  # such a client has not sent its body yet
                await _discard_body(request)
            response = await format_error(request, error)
        except Exception as error:
            # The exception's message is left out, since it may quote the request.
            frames = "".join(traceback.format_tb(error.__traceback__))
            _logger.error("A request failed with %s:\n%s", type(error).__name__, frames)
            response = await format_error(request, HTTPException(500))
        await response(scope, receive, send)

    def _check_host(self, request: Request) -> None:
        """Prevents DNS rebinding and cross-site requests from web pages."""
        if (allowed_hosts := self._settings.allowed_hosts) is None:
            return
        for header in ("Host", "Origin"):
            for value in request.headers.getlist(header):
                host = re.sub(r"^https?://|:\d+$", "", value.lower()).strip("[]")
                if not is_loopback(host) and host not in allowed_hosts:
                    message = f"The {header} {host!r:.100} is not allowed. See --allowed_host."
                    raise HTTPException(403, message)

    def _check_token(self, request: Request) -> None:
        if self._settings.token is None or request.scope["path"] in _PUBLIC_PATHS:
            return
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        is_equal = secrets.compare_digest(token.encode("latin-1"), self._settings.token.encode())
        if scheme.lower() != "bearer" or not is_equal:
            message = "The header `Authorization: Bearer <token>` is missing or incorrect."
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    async def _read_body(self, request: Request) -> bytes:
        self._check_size(int(request.headers.get("Content-Length", 0)))
        body, timeout = bytearray(), self._settings.timeout
        try:
            async with asyncio.timeout(timeout):
                async for chunk in request.stream():
                    body += chunk
                    self._check_size(len(body))
        except (TimeoutError, ClientDisconnect):
            message = f"The body did not arrive within timeout={timeout:g} seconds."
            raise HTTPException(408, message, {"Connection": "close"}) from None
        # `json.loads` accepts encoded surrogates, so invalid UTF-8 affects only its own row.
        return body.decode(errors="surrogateescape").encode(errors="surrogatepass")

    def _check_size(self, byte_count: int) -> None:
        if byte_count > (limit := self._settings.max_body_bytes):
            raise HTTPException(413, f"The body exceeds max_body_bytes={limit}.")


async def _discard_body(request: Request) -> None:
    """Closing a socket with unread data resets it, and the client would not see the response."""
    # `stream` raises `RuntimeError` if the body has been read to its end.
    with contextlib.suppress(TimeoutError, ClientDisconnect, RuntimeError):
        async with asyncio.timeout(_DISCARD_TIMEOUT_SECONDS):
            async for _ in request.stream():
                pass
