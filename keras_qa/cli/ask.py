"""Answer one question from a text, from files or from an index."""

import argparse
import json
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from keras_qa.cli import shared
from keras_qa.utils.limits import MAX_TEXT_BYTES
from keras_qa.utils.sentences import replace_unprintable

_LOCATION_KEYS = ("file", "line", "page", "sentence")


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--question", required=True)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--context", help="the text itself")
    source.add_argument(
        "--file",
        nargs="+",
        action="extend",
        metavar="PATH",
        help="documents, directories of documents, or - for standard input",
    )
    source.add_argument("--index", metavar="DIR", help="a directory that `keras-qa index` wrote")
    shared.add_preset_flag(parser)
    shared.add_engine_flag(parser)
    parser.add_argument("--top_k", type=int, help="list this many answers, with their scores")
    no_answer = parser.add_mutually_exclusive_group()
    no_answer.add_argument(
        "--force_answer", action="store_true", help="print the best span, however improbable"
    )
    no_answer.add_argument(
        "--allow_no_answer",
        action="store_true",
        help="if there is no answer, print an empty one and exit with status 0 instead of 1",
    )
    parser.add_argument("--json", action="store_true", help="print the answer as a JSON object")


def run(flags: argparse.Namespace) -> None:
    # If the first answer is empty, the second is the best guess.
    top_k = 2 if flags.top_k in (None, 1) else flags.top_k
    if flags.index is not None:
        answers = _ask_index(flags, top_k)
    elif flags.file:
        answers = _ask_files(flags, top_k)
    else:
        answers = _ask_text(flags, flags.context, top_k)

    is_failure = not answers[0]["answer"] and not (flags.allow_no_answer or flags.force_answer)
    if flags.json:
        has_one_file = flags.file and not _is_collection(flags.file)
        rows = [_drop_keys(answer, _LOCATION_KEYS if has_one_file else ()) for answer in answers]
        print(json.dumps(rows[0] if flags.top_k is None else rows[: flags.top_k]))
    elif not is_failure:
        for answer in answers[: flags.top_k or 1]:
            print(_format_answer(answer, show_score=flags.top_k is not None))
    if is_failure:
        print(_format_no_answer(answers[1:]), file=sys.stderr)
        sys.exit(1)


def _ask_text(flags: argparse.Namespace, text: str, top_k: int) -> list[Any]:
    reader = shared.load_reader(flags.preset, flags.engine, len(text))
    supports_no_answer = reader.no_answer_threshold is not None
    allow_no_answer = flags.allow_no_answer or (supports_no_answer and not flags.force_answer)
    return reader.answer(flags.question, text, top_k, allow_no_answer)


def _ask_index(flags: argparse.Namespace, top_k: int) -> list[Any]:
    from keras_qa.retrieval import DocumentIndex

    return _query_index(flags, DocumentIndex(flags.index, create=False), top_k)


def _query_index(flags: argparse.Namespace, index: Any, top_k: int) -> list[Any]:
    reader = shared.load_reader(flags.preset, flags.engine)
    return index.answer(flags.question, reader, top_k, allow_no_answer=not flags.force_answer)


def _ask_files(flags: argparse.Namespace, top_k: int) -> list[Any]:
    with tempfile.TemporaryDirectory(prefix="keras_qa-") as temporary_directory:
        paths = {name: Path(name) for name in flags.file}
        if "-" in paths:
            paths["-"] = Path(temporary_directory, "stdin")
            # One byte past the limit makes the loader refuse the input instead of truncating it.
            paths["-"].write_bytes(sys.stdin.buffer.read(MAX_TEXT_BYTES + 1))
        if _is_collection(flags.file):
            return _ask_collection(flags, paths, Path(temporary_directory, "index"), top_k)
        return _ask_document(flags, *paths.popitem(), top_k)


def _ask_document(flags: argparse.Namespace, name: str, path: Path, top_k: int) -> list[Any]:
    """Reads the whole document, without retrieval."""
    from keras_qa.retrieval.document import find_sentence
    from keras_qa.retrieval.loaders import load_document

    document = load_document(path)
    return [
        answer
        | document.source_map.get_location(answer["start"])
        | {"file": name, "sentence": find_sentence(document.text, answer["start"], answer["end"])}
        for answer in _ask_text(flags, document.text, top_k)
    ]


def _ask_collection(
    flags: argparse.Namespace, paths: Mapping[str, Path], index_directory: Path, top_k: int
) -> list[Any]:
    """Uses a temporary index. As for one document, offsets refer to the document's text."""
    from keras_qa.retrieval import DocumentIndex

    index = DocumentIndex(index_directory)
    if not index.update(paths.values(), show_progress=sys.stderr.isatty()).indexed:
        raise ValueError(f"No readable document in {', '.join(paths)}.")
    return [
        _drop_keys(answer, ("context", "offset"))
        | {key: answer[key] + answer["offset"] for key in ("start", "end")}
        | {"file": answer["file"] and _get_given_name(Path(answer["file"]), paths)}
        for answer in _query_index(flags, index, top_k)
    ]


def _is_collection(names: Sequence[str]) -> bool:
    return len(set(names)) > 1 or (names[0] != "-" and Path(names[0]).is_dir())


def _get_given_name(file: Path, paths: Mapping[str, Path]) -> str:
    """Spells the absolute path `file` as the command line did."""
    for name, path in paths.items():
        if file.is_relative_to(root := path.resolve()):
            return name if file == root else str(path / file.relative_to(root))
    return str(file)


def _drop_keys(answer: Mapping[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    return {key: value for key, value in answer.items() if key not in keys}


def _format_answer(answer: Mapping[str, Any], show_score: bool) -> str:
    text = (f"{answer['score']:.3f}  " if show_score else "") + _to_one_line(answer["answer"])
    if answer["answer"] and "file" in answer:
        position = f", page {answer['page']}" if answer["page"] else f":{answer['line']}"
        text += "\n    " + _to_one_line(f"{answer['file']}{position}: {answer['sentence']}")
    return text


def _format_no_answer(guesses: Sequence[Mapping[str, Any]]) -> str:
    if not guesses:
        return "No answer found."
    text, score = _to_one_line(guesses[0]["answer"]), guesses[0]["score"]
    return f'No answer found. Best guess: "{text}" (score {score:.2g}); --force_answer prints it.'


def _to_one_line(text: str) -> str:
    """Removes line breaks, and control characters that a terminal would interpret."""
    return " ".join(replace_unprintable(text).split())
