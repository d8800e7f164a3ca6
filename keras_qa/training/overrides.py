"""Parses settings, such as those of `--set`, as the types that their arguments declare."""

import contextlib
import inspect
import json
import re
import types
import typing
from collections.abc import Callable, Container
from typing import Any

_TYPE_NAMES = {int: "an integer", float: "a number", bool: "true or false", str: "a string"}


def get_argument_types(
    constructor: Callable[..., Any], excluded_names: Container[str]
) -> dict[str, Any]:
    parameters = inspect.signature(constructor).parameters.values()
    return {
        parameter.name: parameter.annotation
        for parameter in parameters
        if parameter.name not in excluded_names and parameter.name != "self"
    }


def parse_override(name: str, value: Any, annotation: Any) -> Any:
    """Converts `value` to a plain type, a `Literal`, a union, or numbers such as 3:1:1."""
    if annotation == tuple[float, ...]:
        items = re.findall(r"[^,:\s]+", value) if isinstance(value, str) else value
        return tuple(parse_override(name, item, float) for item in items)
    is_union = typing.get_origin(annotation) in (types.UnionType, typing.Union)
    options = typing.get_args(annotation) if is_union else (annotation,)
    candidates = [value]
    if isinstance(value, str):
        with contextlib.suppress(ValueError, RecursionError):
            candidates.insert(0, json.loads(value.lower().replace("none", "null")))
    for candidate in candidates:
        for option in options:
            if option is float and type(candidate) is int:
                return float(candidate)
            if type(candidate) is option or candidate in typing.get_args(option):
                return candidate
    expected = [
        word
        for option in options
        for word in typing.get_args(option) or [_TYPE_NAMES.get(option, "none")]
    ]
    raise ValueError(f"Setting {name!r} must be {' or '.join(expected)}. Received: {value!r}")
