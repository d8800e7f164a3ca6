"""Serve a local web UI for trying the models."""

import argparse
import signal

from keras_qa.cli import shared


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--preset", action="append", default=[], help="an additional preset; may be repeated"
    )
    parser.add_argument("--port", type=int, help="by default the first free one from 7860")


def run(flags: argparse.Namespace) -> None:
    from keras_qa.visualization import demo

    shared.import_tensorflow_quietly()
    # SIGTERM raises KeyboardInterrupt too, so that the uploads are deleted.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with demo.serve_demo(shared.load_model, flags.preset, flags.port) as page:
        print(page.local_url, flush=True)
        page.block_thread()
