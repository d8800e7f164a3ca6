"""Flattens the nested JSON of Label Studio, doccano and MRQA into the fields of a row."""

from collections.abc import Mapping
from typing import Any

from keras_qa.data.parsers.columns import ANNOTATION_MARKER
from keras_qa.data.parsers.fields import is_offset

_DOCCANO_LABEL_KEYS = ("label", "labels", "entities")
# These tools export a text that nobody has annotated with an empty list of spans.
_ANNOTATION_DEFAULTS = {ANNOTATION_MARKER: None, "is_impossible": False}


def get_objects(parent: Mapping[str, Any], name: str, location: str) -> list[dict[str, Any]]:
    """Returns `parent[name]`, which must be a list of JSON objects."""
    items = parent.get(name)
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ValueError(f'{location}: "{name}" must be a list of objects.')
    return items


def is_label_studio_task(value: Mapping[str, Any]) -> bool:
    return isinstance(value.get("data"), dict) and "annotations" in value


def flatten_label_studio_task(task: Mapping[str, Any], location: str) -> dict[str, Any]:
    """Returns the task's data, and the results of its annotations under their tags' names."""
    spans: dict[str, list[Any]] = {}
    inputs: dict[str, list[Any]] = {}
    for annotation in get_objects(task, "annotations", location):
        if annotation.get("was_cancelled"):
            continue
        for result in get_objects(annotation, "result", location):
            name, value = str(result.get("from_name")), result.get("value")
            if not isinstance(value, dict):
                continue  # a relation between two spans
            if "start" in value:
                # A span in HTML starts at an XPath, so only its text locates it.
                has_offsets = is_offset(value["start"])
                spans.setdefault(name, []).append(value if has_offsets else value.get("text"))
            elif isinstance(entries := value.get("choices", value.get("text")), list):
                inputs.setdefault(name, []).extend(entries)
    if len(spans) == 1:
        spans["answer"] = next(iter(spans.values()))
    scalars = {
        name: entries[0] if entries and entries.count(entries[0]) == len(entries) else entries
        for name, entries in inputs.items()
    }
    return _add_defaults({"id": task.get("id")}, task["data"] | scalars | spans)


def is_doccano_row(value: Mapping[str, Any]) -> bool:
    has_labels = any(isinstance(value.get(key), list) for key in _DOCCANO_LABEL_KEYS)
    return has_labels and "text" in value and not {"context", "answer", "answers"} & value.keys()


def flatten_doccano_row(row: dict[str, Any]) -> dict[str, Any]:
    """Returns the row with its metadata, which early releases nest under "meta"."""
    meta = row.get("meta")
    return _add_defaults(meta if isinstance(meta, dict) else {}, row)


def _add_defaults(defaults: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    names = {name.lower() for name in fields}
    return {k: v for k, v in (_ANNOTATION_DEFAULTS | defaults).items() if k not in names} | fields


def get_mrqa_answers(question: Mapping[str, Any], context: Any, location: str) -> list[Any]:
    """Returns the text at each detected span, whose end is inclusive, then the other answers."""
    try:
        spans = [answer["char_spans"][0] for answer in question["detected_answers"]]
        detected = [{"text": context[s : e + 1], "answer_start": s} for s, e in spans]
        texts = {answer["text"] for answer in detected}
        return [*detected, *(text for text in question.get("answers", []) if text not in texts)]
    except (LookupError, TypeError, ValueError):
        raise ValueError(
            f'{location}: "answers" must be a list of texts, and each of "detected_answers" needs '
            '"char_spans" within "context".'
        ) from None
