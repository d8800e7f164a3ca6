"""Answers examples in batches, and reads and writes prediction files."""

import codecs
import csv
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tqdm

from keras_qa.data.example import Example, get_questions_and_contexts
from keras_qa.utils.files import atomic_write, open_text, read_json, read_text
from keras_qa.utils.limits import MAX_TEXT_BYTES

SUFFIXES = (".json", ".jsonl", ".csv")
_QUESTIONS_PER_UPDATE = 1024


def answer_examples(qa: Any, examples: Sequence[Example], allow_no_answer: bool) -> list[Any]:
    """Returns one answer for each example, in order, and shows a progress bar."""
    # Contexts of similar length share a call, which minimizes padding.
    order = sorted(range(len(examples)), key=lambda row: len(examples[row].context))
    answers: dict[int, Any] = {}
    with tqdm.tqdm(total=len(examples), unit="question", delay=2) as bar:
        for i in range(0, len(examples), _QUESTIONS_PER_UPDATE):
            rows = order[i : i + _QUESTIONS_PER_UPDATE]
            texts = get_questions_and_contexts([examples[row] for row in rows])
            results = qa.answer(*texts, allow_no_answer=allow_no_answer)
            answers.update(zip(rows, results, strict=True))
            bar.update(len(rows))
    return [answers[row] for row in range(len(examples))]


def read_predictions(path: str | Path) -> dict[str, str]:
    """Reads a JSON object from question id to answer text."""
    content = read_json(path)
    if not isinstance(content, dict) or not all(isinstance(v, str) for v in content.values()):
        raise ValueError(f"{path} must contain one JSON object from question id to answer text.")
    return content


def is_predictions_file(path: Path) -> bool:
    """Returns whether `write_predictions` wrote `path`."""
    if path.suffix.lower() == ".json":
        # The layout is a plain object of strings, so the exact serialization has to identify it.
        return read_text(path, max_bytes=None) == _format_json(read_predictions(path))
    return _read_column_names(path)[:6] == ["id", "question", "answer", "score", "start", "end"]


def is_misses_file(path: Path) -> bool:
    """Returns whether `path` contains the rows of `find_worst_predictions`."""
    columns = ["id", "question", "expected", "predicted", "f1", "score", "passage"]
    # Without misses, a CSV file consists of its byte order mark.
    return path.stat().st_size <= len(codecs.BOM_UTF8) or _read_column_names(path) == columns


def _read_column_names(path: Path) -> list[str]:
    with open_text(path) as file:
        line = file.readline(MAX_TEXT_BYTES)
    if path.suffix.lower() == ".csv":
        return line.rstrip().split(",")
    return list(json.loads(line)) if line.startswith("{") else []


def _format_json(predictions: Mapping[str, str]) -> str:
    return json.dumps(predictions) + "\n"


def validate_unique_ids(examples: Sequence[Example], advice: str) -> None:
    """Raises if one id names two different questions. Repeats of one question may share it."""
    seen: dict[str, tuple[str, str]] = {}
    for example in examples:
        texts = example.question, example.context
        if seen.setdefault(example.id, texts) != texts:
            raise ValueError(
                f"Different questions have the id {example.id!r}, and a .json file keeps one "
                f"answer for each id. {advice}"
            )


def write_predictions(
    path: str | Path, examples: Sequence[Example], answers: Sequence[Mapping[str, Any]]
) -> None:
    """Writes answers by id to `.json`, or one row for each example to `.jsonl` or `.csv`."""
    path = Path(path)
    rows = [
        {"id": example.id, "question": example.question, **answer}
        for example, answer in zip(examples, answers, strict=True)
    ]
    if path.suffix.lower() == ".json":
        with atomic_write(path) as temporary_path:
            temporary_path.write_text(_format_json({row["id"]: row["answer"] for row in rows}))
    else:
        write_rows(path, rows)


def write_rows(path: str | Path, rows: Sequence[Mapping[str, Any]]) -> None:
    """Writes CSV if the name ends in `.csv`, and else JSON Lines."""
    is_csv = Path(path).suffix.lower() == ".csv"
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    encoding = "utf-8-sig" if is_csv else "utf-8"
    with (
        atomic_write(path) as temporary_path,
        temporary_path.open("w", encoding=encoding, errors="replace", newline="") as file,
    ):
        if is_csv:
            csv.writer(file).writerows(
                [*rows[:1], *(map(_escape_formula, row.values()) for row in rows)]
            )
        else:
            file.writelines(json.dumps(row) + "\n" for row in rows)


def _escape_formula(cell: Any) -> Any:
    """Prevents a spreadsheet from evaluating text as a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
