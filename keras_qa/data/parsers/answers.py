"""Parses the gold answers of a row, in the layouts of data sets and of annotation tools."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from keras_qa.data.example import is_word_boundary
from keras_qa.data.parsers.fields import is_blank, is_offset, parse_flag, parse_offset, to_list
from keras_qa.data.parsers.literals import parse_literal
from keras_qa.data.parsers.spellings import find_spelling

_LITERAL_START = re.compile(r"""\s*+(\[\s*+(["'{\]]|\[\s*+\d|np\.|array\()|\{\s*+["'])""")


class StatedAnswer(NamedTuple):
    """An answer as its source states it, before it is located in the context."""

    text: str
    start: int | None


def parse_labels(fields: Mapping[str, Any], context: str) -> tuple[list[StatedAnswer], bool]:
    """Returns the answers of a row, and whether its question is unanswerable."""
    value = _get_answer_value(fields, context)
    items = to_list(value)
    answers = [answer for item in items for answer in _parse_item(item, context)]
    starts = fields.get("answer_start")
    if isinstance(starts, str) and starts.lstrip().startswith("["):
        starts = parse_literal(starts)
    for index, start in enumerate(to_list(starts)[: len(answers)]):
        if answers[index].start is None:
            answers[index] = StatedAnswer(answers[index].text, parse_offset(start))

    flag = fields.get("is_impossible")
    # Hugging Face's files mark an unanswerable question only by an empty list.
    is_impossible = value is not None and not answers if is_blank(flag) else parse_flag(flag)
    non_blank = [answer for answer in answers if answer.text.strip()]
    if not non_blank and any(map(_denies_answer, items or [fields])):
        is_impossible = True
    return ([], True) if is_impossible else (non_blank, False)


def _get_answer_value(fields: Mapping[str, Any], context: str) -> Any:
    value = fields.get("answers")
    if isinstance(value, str) and _LITERAL_START.match(value):
        return parse_literal(value)
    if is_blank(value):
        value = fields.get("answer")
    if isinstance(value, str) and _LITERAL_START.match(value) and value.strip() not in context:
        try:
            return parse_literal(value)
        except ValueError:
            return value
    return None if is_blank(value) else value


def _denies_answer(item: Any) -> bool:
    """Returns whether an answer without text means "unanswerable", as in Haystack's exports."""
    if not isinstance(item, Mapping):
        return False
    if not is_blank(category := item.get("answer_category")):
        return str(category).strip().upper() == "NOT_GIVEN"
    return isinstance(item.get("text"), str)


def _parse_item(item: Any, context: str) -> Iterator[StatedAnswer]:
    if not isinstance(item, (dict, Mapping)):  # dict first: it is much faster to check
        values = to_list(item)
        if len(values) == 3 and (span := _parse_span(*values[:2])):  # doccano: [start, end, label]
            yield _slice_utf16(context, *span)
        else:
            yield StatedAnswer(find_spelling(item, context), None)
    elif "text" in item:
        starts = to_list(item.get("answer_start", item.get("start")))
        for index, value in enumerate(to_list(item["text"])):
            text = find_spelling(value, context)
            if "\\n" in text and text not in context:  # Label Studio escapes line breaks
                text = text.replace("\\n", "\n")
            yield StatedAnswer(text, parse_offset(starts[index]) if index < len(starts) else None)
    elif span := _parse_span(item.get("start"), item.get("end")):  # Label Studio
        _check_span(*span, len(context))
        yield StatedAnswer(context[slice(*span)], span[0])
    elif span := _parse_span(item.get("start_offset"), item.get("end_offset")):  # doccano
        yield _slice_utf16(context, *span)
    else:
        raise ValueError(f'an answer has no "text" and no offsets. Received: {item!r:.60}')


def _parse_span(start: Any, end: Any) -> tuple[int, int] | None:
    return (int(float(start)), int(float(end))) if is_offset(start) and is_offset(end) else None


def _check_span(start: int, end: int, length: int) -> None:
    if not 0 <= start < end <= length:
        raise ValueError(
            f"the answer span from {start} to {end} is outside the context of length {length}."
        )


def _slice_utf16(context: str, start: int, end: int) -> StatedAnswer:
    """Returns a span that a browser measured in UTF-16 code units, of which an emoji has two.

    Scripts write the same layout in code points, which apply if only they give whole words.
    """
    encoded = context.encode("utf-16-le", "surrogatepass")
    _check_span(start, end, len(encoded) // 2)
    converted = [len(encoded[: 2 * i].decode("utf-16-le", "surrogatepass")) for i in (start, end)]

    def covers_whole_words(span: list[int]) -> bool:
        text = context[slice(*span)]
        is_trimmed = span[1] <= len(context) and text == text.strip()
        return is_trimmed and all(is_word_boundary(context, index) for index in span)

    if covers_whole_words(converted) or not covers_whole_words([start, end]):
        start, end = converted
    return StatedAnswer(context[start:end], start)
