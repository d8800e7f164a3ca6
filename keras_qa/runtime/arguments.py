"""The argument checks of `answer()` and `encode()`, for both engines."""

import numbers
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from keras_qa.utils.limits import MAX_TEXT_BYTES

MAX_TOP_K = 1000

# One question, a list of questions, or records with the keys `question` and `context`.
Questions = str | Mapping[str, Any] | Iterable[str] | Iterable[Mapping[str, Any]]
Contexts = str | Iterable[str] | None


class Request(NamedTuple):
    """The validated arguments of `answer()`. Row `i` is `questions[i]` with `contexts[i]`.

    Attributes:
        top_k: The number of answers to find for each row.
        is_batch: Whether the caller expects a list with one item for each row.
        is_ranked: Whether the caller expects a list of answers for a row.
    """

    questions: list[str]
    contexts: list[str]
    top_k: int
    is_batch: bool
    is_ranked: bool


def parse_request(question: Questions, context: Contexts, top_k: int | None) -> Request:
    """Validates the arguments of `answer()`."""
    count = 1 if top_k is None else validate_top_k(top_k)
    if context is None:
        question, context = _unpack_records(question)
    is_batch = not (isinstance(question, str) and isinstance(context, str))
    return Request(*broadcast_inputs(question, context), count, is_batch, top_k is not None)


def broadcast_inputs(question: Any, context: Any) -> tuple[list[str], list[str]]:
    """Validates questions and contexts, and returns them as lists of equal length."""
    questions, contexts = _validate_texts("question", question), _validate_texts("context", context)
    if isinstance(question, str):
        questions *= len(contexts)
    elif isinstance(context, str):
        contexts *= len(questions)
    if len(questions) != len(contexts):
        raise ValueError(
            "`question` and `context` must be lists of equal length, or one of them a string. "
            f"Received: {len(questions)} questions and {len(contexts)} contexts"
        )
    return questions, contexts


def validate_text(name: str, text: Any) -> str:
    """Returns `text` if it is a string within the size limit. `name` labels it in errors."""
    if not isinstance(text, str):
        raise ValueError(
            f"`{name}` must be a string. Received: {text!r:.40} of type {type(text).__name__}"
        )
    if is_too_long(text):
        raise ValueError(f"`{name}` may have at most {MAX_TEXT_BYTES:,} bytes of UTF-8.")
    return text


def is_too_long(text: str) -> bool:
    """Whether `text` exceeds `MAX_TEXT_BYTES` in UTF-8."""
    # A code point takes one to four bytes, so most texts need no encoding.
    return 4 * len(text) > MAX_TEXT_BYTES and (
        len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES
    )


def validate_top_k(top_k: Any) -> int:
    if isinstance(top_k, bool) or not isinstance(top_k, numbers.Integral) or int(top_k) < 1:
        raise ValueError(f"`top_k` must be a positive integer. Received: top_k={top_k!r}")
    if int(top_k) > MAX_TOP_K:
        raise ValueError(f"`top_k` may be at most {MAX_TOP_K}. Received: top_k={top_k}")
    return int(top_k)


def resolve_threshold(no_answer_threshold: float | None, allow_no_answer: bool) -> float:
    """Returns the no-answer score above which the empty answer ranks first. No score exceeds 1."""
    if not allow_no_answer:
        return 1.0
    if no_answer_threshold is None:
        raise ValueError(
            "`allow_no_answer` needs a model that was trained with a `no_answer_threshold`."
        )
    return no_answer_threshold


def _is_list(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | set)


def _validate_texts(name: str, value: Any) -> list[str]:
    if isinstance(value, str):
        return [validate_text(name, value)]
    if not _is_list(value):
        raise ValueError(
            f"`{name}` must be a string or a list of strings. "
            f"Received: {value!r:.40} of type {type(value).__name__}"
        )
    texts = list(value)
    validated: set[str] = set()
    for index, text in enumerate(texts):
        if not (isinstance(text, str) and text in validated):
            validated.add(validate_text(f"{name}[{index}]", text))
    return texts


def _unpack_records(value: Any) -> tuple[Any, Any]:
    """Returns the `question` and `context` arguments that a dict, or a list of dicts, contains."""
    if not _is_list(value):
        return _unpack_record(value, "")
    pairs = [_unpack_record(record, f" at index {index}") for index, record in enumerate(value)]
    return [question for question, _ in pairs], [context for _, context in pairs]


def _unpack_record(record: Any, location: str) -> tuple[Any, Any]:
    if isinstance(record, Mapping) and "question" in record and "context" in record:
        return record["question"], record["context"]
    received = f"the keys {list(record)}" if isinstance(record, Mapping) else repr(record)
    raise ValueError(
        "`context` is required, unless the first argument is a dict with the keys `question` and "
        f"`context` or a list of such dicts. Received{location}: {received:.80}"
    )
