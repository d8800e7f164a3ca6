"""The flags that `augment` and `distill` share."""

import argparse
import os
import re
from typing import Any

from keras_qa.cli import shared


def add_job_flags(parser: argparse.ArgumentParser, default_minutes: float) -> None:
    parser.add_argument(
        "--minutes",
        type=float,
        default=default_minutes,
        help="the time budget for generating data, over all resumed runs (default %(default)s)",
    )
    parser.add_argument(
        "--shard",
        type=_parse_shard,
        default=(1, 1),
        metavar="I/N",
        help="process only the I-th of N parts of the input, counting from 1",
    )
    parser.add_argument(
        "--device",
        choices=("auto", "cpu", "cuda"),
        default="auto",
        help="for generating data; by default a GPU if one works, and otherwise the CPU",
    )
    parser.add_argument("--seed", type=int, default=0)
    shared.add_overwrite_flag(parser)


def get_job_options(flags: argparse.Namespace) -> dict[str, Any]:
    """Returns the arguments of `Job`, except `output`."""
    names = ("seed", "shard", "minutes", "overwrite")
    return {name: getattr(flags, name) for name in names} | {"progress": True}


def silence_transformers() -> None:
    """Hides the reports that transformers prints for each checkpoint. Call it before the import."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")


def _parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"expected I/N, as in 1/4, not {text!r}")
    return int(match[1]), int(match[2])
