"""Visualize an answer with its probabilities and attention weights."""

import argparse

from keras_qa.cli import shared
from keras_qa.utils.files import check_output
from keras_qa.visualization.explanation import SUFFIXES, is_explanation_file


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--question", required=True)
    text = parser.add_mutually_exclusive_group(required=True)
    text.add_argument("--context", help="the text itself")
    text.add_argument("--file", help="a text, Markdown, reStructuredText, HTML, PDF or Word file")
    parser.add_argument("--output", required=True, help="a .png, .svg or .html file")
    shared.add_overwrite_flag(parser)
    shared.add_preset_flag(parser)


def run(flags: argparse.Namespace) -> None:
    from keras_qa.retrieval import load_document

    context = flags.context if flags.file is None else load_document(flags.file).text
    check_output(flags.output, SUFFIXES, flags.file, flags.overwrite, is_explanation_file)
    qa = shared.load_for_one_question(flags.preset, len(context))
    qa.explain(flags.question, context).save(flags.output)
    print(flags.output)
