"""Converts the values of a row, in the forms that tools and people write them."""

import datetime
import decimal
import math
import numbers
import re
import uuid
from collections.abc import Mapping
from typing import Any

from keras_qa.data.example import SoftLabels
from keras_qa.data.parsers.literals import parse_literal

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}
_ITERABLE_SCALAR_TYPES = (str, bytes, Mapping)
_SCALAR_TYPES = (numbers.Real, decimal.Decimal, datetime.date, datetime.time, uuid.UUID)


def to_list(value: Any) -> list[Any]:
    if value is None:
        return []
    is_sequence = hasattr(value, "__iter__") and not isinstance(value, _ITERABLE_SCALAR_TYPES)
    return list(value) if is_sequence else [value]


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))


def parse_text(value: Any, field: str) -> str:
    if isinstance(value, str):
        return value
    if is_blank(value):
        return ""
    if isinstance(value, _SCALAR_TYPES) and not isinstance(value, bool):
        # pandas stores a column of integers with a missing value as floats.
        return str(value).removesuffix(".0").removesuffix(" 00:00:00")
    raise ValueError(f"the {field} must be text, not {value!r:.40}.")


def parse_flag(value: Any) -> bool:
    word = str(value).strip().lower().removesuffix(".0")
    if word not in _FLAGS:
        raise ValueError(f"is_impossible must be true or false, not {value!r:.40}.")
    return _FLAGS[word]


def is_offset(value: Any) -> bool:
    """Returns whether `value` is an integer, which an export may have written as 3.0 or "3"."""
    return re.fullmatch(r"-?[0-9]{1,12}(\.0)?", str(value)) is not None


def parse_offset(value: Any) -> int | None:
    """Tables save the offset 1600 as 1600.0, 1.6E+03, "1,600" or "(1600, 1620)"."""
    if type(value) is int:
        return value
    text = str(value)[:100]
    if re.fullmatch(r"\s*\d[.,]?\d*[eE]\+?\d\d?\s*", text):
        return round(float(text.replace(",", ".")))
    number = re.search(r"-?\d+([,. \xa0]\d{3}\b)*", text)
    return int(re.sub(r"[^-\d]", "", number[0])) if number else None


def parse_soft_labels(value: Any, context: str) -> SoftLabels | None:
    if is_blank(value):
        return None
    try:
        stated = parse_literal(value) if isinstance(value, str) else value
        stated = stated if isinstance(stated, SoftLabels) else SoftLabels(**stated)
        labels = SoftLabels(
            tuple(map(int, stated.start_offsets)),
            tuple(map(float, stated.start_probabilities)),
            tuple(map(int, stated.end_offsets)),
            tuple(map(float, stated.end_probabilities)),
            float(stated.answer_probability),
        )
    except (TypeError, ValueError, OverflowError):
        raise ValueError(
            f"soft_labels must be an object with the numeric fields "
            f"{', '.join(SoftLabels._fields)}. Received: {value!r:.60}"
        ) from None
    starts, start_probabilities, ends, end_probabilities, answer_probability = labels
    if (len(starts), len(ends)) != (len(start_probabilities), len(end_probabilities)):
        raise ValueError("soft_labels must have one probability for each offset.")
    if not all(0 <= p <= 1 for p in (*start_probabilities, *end_probabilities, answer_probability)):
        raise ValueError("the probabilities of soft_labels must be between 0 and 1.")
    if not all(0 <= index < len(context) for index in (*starts, *(end - 1 for end in ends))):
        raise ValueError("the offsets of soft_labels must be inside the context.")
    return labels
