"""Prometheus metrics."""

import os
import time

import prometheus_client
from fastapi import Response
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# If this names a directory when a process starts, the process records its metrics there.
DIRECTORY_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_DURATION = prometheus_client.Histogram(
    "keras_qa_request_duration_seconds", "The time to respond to a request.", ("route", "code")
)


def get_metrics() -> Response:
    """Returns the Prometheus metrics, summed over all worker processes."""
    registry = prometheus_client.REGISTRY
    if DIRECTORY_VARIABLE in os.environ:
        MultiProcessCollector(registry := prometheus_client.CollectorRegistry())
    content = prometheus_client.generate_latest(registry)
    return Response(content, media_type=prometheus_client.CONTENT_TYPE_LATEST)


class MetricsMiddleware:
    """Records each response's duration by route and status code."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start = time.perf_counter()

        async def record_and_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Labelling by the requested path would let clients create any number of series.
                route = scope["route"].path if "route" in scope else "other"
                _DURATION.labels(route, message["status"]).observe(time.perf_counter() - start)
            await send(message)

        await self._app(scope, receive, record_and_send)
