"""Answer over HTTP, with TF Serving's REST API."""

import argparse
import functools
import logging
import os
import types
from typing import Any

from keras_qa.cli import shared
from keras_qa.runtime import Predictor
from keras_qa.runtime.network_pool import count_available_cpus
from keras_qa.server.settings import TOKEN_VARIABLE, Settings

_SETTING_FLAGS = {
    "top_k": "answers of the signature top_k",
    "max_body_bytes": "a larger request gets status 413",
    "max_queue_length": "further concurrent requests get status 503",
    "timeout": "seconds for receiving a request, and again for answering it",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    shared.add_preset_flag(parser)
    shared.add_engine_flag(parser)
    shared.add_no_answer_flag(parser)
    parser.add_argument("--index", metavar="DIR", help="a directory that `keras-qa index` wrote")
    parser.add_argument("--host", default="127.0.0.1", help="(default %(default)s)")
    parser.add_argument("--port", type=int, default=8501, help="(default %(default)s)")
    parser.add_argument(
        "--allowed_host",
        type=str.lower,
        action="append",
        default=[],
        metavar="NAME",
        help="accept this name in Host and Origin headers besides loopback ones; may be repeated",
    )
    parser.add_argument("--workers", type=int, default=1, help="processes (default %(default)s)")
    parser.add_argument("--threads", type=int, help="for each worker (default: cores / workers)")
    for name, text in _SETTING_FLAGS.items():
        default = getattr(Settings, name)
        parser.add_argument(
            f"--{name}", type=type(default), default=default, help=f"{text} (default {default})"
        )


def run(flags: argparse.Namespace) -> None:
    try:
        from keras_qa.server.app import create_app
        from keras_qa.server.middleware import is_loopback
        from keras_qa.server.runner import create_listener, run_server
    except ModuleNotFoundError as error:
        raise ImportError(f"`serve` needs {error.name}: pip install 'keras-qa[server]'") from error

    if flags.workers < 1:
        raise ValueError(f"`workers` must be positive. Received: workers={flags.workers}")
    with create_listener(flags.host, flags.port) as listener:
        is_local = is_loopback(listener.getsockname()[0])
        default_threads = max(1, count_available_cpus() // flags.workers)
        settings = Settings(
            index=flags.index,
            allow_no_answer=flags.allow_no_answer,
            token=os.environ.get(TOKEN_VARIABLE),
            allowed_hosts=tuple(flags.allowed_host) if is_local or flags.allowed_host else None,
            threads=default_threads if flags.threads is None else flags.threads,
            **{name: getattr(flags, name) for name in _SETTING_FLAGS},
        )
        if not is_local and settings.token is None:
            logging.getLogger(__name__).warning(
                "%s is not set, so any client that reaches this port is served.", TOKEN_VARIABLE
            )
        load_reader = functools.partial(_load_reader, flags.preset, flags.engine, settings.threads)
        app_factory = functools.partial(create_app, load_reader, settings)
        run_server(app_factory, listener, flags.workers, settings.timeout)


def _load_reader(preset: str, engine: str | None, thread_count: int) -> Any:
    reader = shared.load_reader(preset, engine, num_threads=thread_count)
    if isinstance(reader, Predictor):
        return reader
    # A `QuestionAnswerer`'s own `predict` is that of `keras.Model`.
    return types.SimpleNamespace(answer=reader.answer, predict=reader.predict_rows)
