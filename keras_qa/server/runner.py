"""Running the application on Uvicorn, in one process or several."""

import contextlib
import math
import os
import signal
import socket
import tempfile
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from keras_qa.server.metrics import DIRECTORY_VARIABLE


def create_listener(host: str, port: int) -> socket.socket:
    """Returns a listening socket. Port 0 selects a free one."""
    if not 0 <= port <= 65535:
        raise ValueError(f"`port` must be from 0 to 65535. Received: port={port}")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. Otherwise a response's body waits for a delayed ACK of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run_server(
    app_factory: Callable[[], FastAPI], listener: socket.socket, workers: int, timeout: float
) -> None:
    """Prints the URL and serves until SIGTERM or SIGINT, then finishes the requests in flight.

    Args:
        app_factory: Called in each process. It must be picklable if `workers` exceeds 1.
        listener: The socket that all workers accept connections from.
        workers: The number of processes.
        timeout: The application's `Settings.timeout`.
    """
    # With several workers too, so that an invalid setting raises here and not in each of them.
    app = app_factory()
    config = uvicorn.Config(
        app if workers == 1 else app_factory,
        factory=workers > 1,
        workers=workers,
        ws="none",
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=math.ceil(2 * timeout),
        timeout_keep_alive=75,  # longer than the 60 s for which load balancers reuse a connection
        # A connection stays with its worker, so the load is rebalanced only by reconnecting.
        limit_connection_max_age=2 if workers > 1 else None,
        timeout_worker_healthcheck=60,  # includes a worker's imports
    )
    del app
    # Uvicorn raises the signal again after the shutdown. SIGTERM would exit with status 143.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        host, port = listener.getsockname()[:2]
        print(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}", flush=True)
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            with tempfile.TemporaryDirectory(prefix="keras_qa-") as metrics_directory:
                os.environ[DIRECTORY_VARIABLE] = metrics_directory
                Multiprocess(config, [listener]).run()
