"""Create or update an index of documents, for `ask --index`."""

import argparse
import logging
from pathlib import Path

logger = logging.getLogger(__name__)


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="text, Markdown, reStructuredText, HTML, PDF or Word files, or directories of them",
    )
    parser.add_argument("--output", required=True, help="the index directory")


def run(flags: argparse.Namespace) -> None:
    from keras_qa.retrieval import DocumentIndex

    if not Path(flags.output).exists():
        for path in flags.paths:
            path.stat()  # a mistyped path raises before the index directory is created
    summary = DocumentIndex(flags.output).update(flags.paths, show_progress=True)
    logger.info(
        "Files: %d indexed, %d unchanged, %d removed, %d skipped.",
        summary.indexed,
        summary.unchanged,
        summary.removed,
        len(summary.skipped),
    )
    if not summary.indexed + summary.unchanged + summary.removed:
        raise ValueError(f"No readable document in {', '.join(map(str, flags.paths))}.")
    print(flags.output)
