"""Dispatching to a subcommand, and reporting a usage error in one line."""

import argparse
import ast
import importlib
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from absl.flags import argparse_flags
from tqdm.contrib.logging import logging_redirect_tqdm

from keras_qa import __version__
from keras_qa.utils.sentences import replace_unprintable

# Each is a module of this package with `add_flags(parser)` and `run(flags)`.
_COMMANDS = (
    "ask",
    "index",
    "serve",
    "predict",
    "evaluate",
    "train",
    "distill",
    "prepare",
    "export",
    "augment",
    "explain",
    "demo",
    "presets",
)


class _Parser(argparse_flags.ArgumentParser):
    def __init__(self, **kwargs: object) -> None:
        super().__init__(inherited_absl_flags=None, allow_abbrev=False, **kwargs)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(replace_unprintable(message).split())}\n")


def main(argv: Sequence[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    parser = _build_parser(argv)
    flags = parser.parse_args(argv)

    logger = logging.getLogger("keras_qa")
    logger.setLevel(logging.INFO)
    logger.handlers, logger.propagate = [logging.StreamHandler()], False
    try:
        with logging_redirect_tqdm([logger]):
            flags.run(flags)
    except BrokenPipeError:
        # The consumer, such as `head`, has closed the pipe. This prevents an error at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (OSError, ValueError, ImportError) as error:
        if flags.debug:
            raise
        if isinstance(error, OSError) and error.filename:
            parser.error(f"{error.filename}: {error.strerror}")
        parser.error(str(error))
    except KeyboardInterrupt:
        if flags.debug:
            raise
        parser.exit(130, "\nkeras-qa: interrupted\n")


def _build_parser(argv: Sequence[str]) -> _Parser:
    parser = _Parser(
        prog="keras-qa", description="Find the span of a text that answers a question."
    )
    parser.add_argument("--version", action="version", version=__version__)
    debug_help = "print the traceback of an error"
    parser.add_argument("--debug", action="store_true", help=debug_help)
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    # Only the chosen subcommand is imported: the others are slow to import, or need packages that
    # the light install omits.
    chosen = next((argument for argument in argv if not argument.startswith("-")), None)
    for name in _COMMANDS:
        summary = _read_docstring(name)
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name != chosen:
            continue
        try:
            command = importlib.import_module(f"keras_qa.cli.{name}")
        except ModuleNotFoundError as error:
            parser.error(f"{name} needs the package {error.name}, which is not installed.")
        command.add_flags(subparser)
        # With a default, this would reset a `--debug` that precedes the subcommand.
        subparser.add_argument(
            "--debug", action="store_true", default=argparse.SUPPRESS, help=debug_help
        )
        subparser.set_defaults(run=command.run)
    return parser


def _read_docstring(command: str) -> str | None:
    source = Path(__file__).with_name(f"{command}.py").read_text(encoding="utf-8")
    return ast.get_docstring(ast.parse(source))
