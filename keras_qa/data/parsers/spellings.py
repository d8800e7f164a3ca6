"""Recovers the text of an answer that a spreadsheet or a typed column stores as a value."""

import datetime
import decimal
import numbers
from typing import Any

from keras_qa.data.example import GoldAnswer
from keras_qa.data.parsers.fields import parse_text

_DATE_FORMATS = (
    "{0:%Y-%m-%d}",
    "{0:%B} {0.day}, {0.year}",
    "{0:%b} {0.day}, {0.year}",
    "{0.day} {0:%B} {0.year}",
    "{0.day} {0:%b} {0.year}",
    "{0:%m/%d/%Y}",
    "{0:%d/%m/%Y}",
    "{0:%d.%m.%Y}",
    "{0.month}/{0.day}/{0.year}",
    "{0.day}/{0.month}/{0.year}",
    "{0.day}.{0.month}.{0.year}",
)
_TIME_FORMATS = ("{0:%H:%M:%S}", "{0:%H:%M}", "{0.hour}:{0:%M}")
_MAX_DECIMAL_PLACES = 4
_SWAP_SEPARATORS = str.maketrans(".,", ",.")


def find_spelling(value: Any, context: str) -> str:
    """Returns the first usual spelling of `value` that `context` contains, or else its plain text.

    >>> find_spelling(0.25, "Sales rose by 25%."), find_spelling(1500, "It costs 1,500 euros.")
    ('25%', '1,500')
    """
    if isinstance(value, str) and not value.endswith(".0"):
        return value
    text = parse_text(value, "answer")
    for spelling in _list_spellings(value):
        if GoldAnswer.locate(spelling, context).start is not None:
            return spelling
    return text


def _list_spellings(value: Any) -> list[str]:
    if isinstance(value, str):
        # pandas writes the year 1902 as 1902.0 if its column has a missing value.
        return [value, value[:-2]] if value[:-2].isdigit() else []
    if isinstance(value, datetime.date):
        # A spreadsheet stores "March 2020" as the first day of that month.
        month_formats = ("{0:%B %Y}", "{0:%b %Y}") if value.day == 1 else ()
        return [str(value), *(form.format(value) for form in _DATE_FORMATS + month_formats)]
    if isinstance(value, datetime.time):
        return [form.format(value) for form in _TIME_FORMATS[: 1 if value.second else None]]
    if isinstance(value, numbers.Real | decimal.Decimal) and abs(float(str(value))) < 1e15:
        number = float(value)
        spellings = [*_format_number(number), *(f"{s}%" for s in _format_number(100 * number))]
        written = [str(value)] if hasattr(value, "spelling") else []
        european = [spelling.translate(_SWAP_SEPARATORS) for spelling in spellings]
        return list(dict.fromkeys([*written, *spellings, str(value), *european]))
    return []


def _format_number(number: float) -> list[str]:
    return [
        f"{number:{grouping}.{places}f}"
        for places in range(_MAX_DECIMAL_PLACES + 1)
        if abs(round(number, places) - number) <= 1e-12 * abs(number)
        for grouping in ("", ",")
    ]
