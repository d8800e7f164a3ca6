"""Limits on the values of an untrusted preset's config. Imports no Keras."""

import math
from collections.abc import Iterator
from typing import Any

_MAX_DEPTH = 40
_MAX_VALUE_COUNT = 100_000
_MAX_LAYER_COUNT = 1000
_MAX_WINDOWS_PER_TOKEN = 16
_MAX_TOKEN_COUNT = 8192
_MAX_SIZE = 10_000_000
_LAYER_COUNT_ARGUMENTS = (
    "num_layers",
    "num_coattention_layers",
    "num_convolutions",
    "embedding_convolutions",
    "recurrent_layers",
    "highway_layers",
)
_LENGTH_ARGUMENTS = ("window_length", "max_question_length", "max_answer_length")
# Arguments that cost time or memory which the size of the stored weights does not bound.
_ARGUMENT_LIMITS = {
    **dict.fromkeys(("max_iterations", "num_passes", "num_blocks", *_LAYER_COUNT_ARGUMENTS), 64),
    **dict.fromkeys(("num_heads", "max_word_length", "pool_size", "depth_multiplier"), 256),
    **dict.fromkeys(("kernel_size", "embedding_kernel_size", "dilation_rate", "strides"), 256),
    **dict.fromkeys(_LENGTH_ARGUMENTS, _MAX_TOKEN_COUNT),
    "seed": 2**64,
    "shared_object_id": 2**64,
}


def validate_limits(config: dict[str, Any]) -> None:
    """Raises `ValueError` if a model's config is malformed, or asks for unbounded resources."""
    layer_count = 0
    for index, (name, value) in enumerate(_iterate_values("", config)):
        if index >= _MAX_VALUE_COUNT:
            raise ValueError(f"its config has more than {_MAX_VALUE_COUNT:,} values.")
        limit = _ARGUMENT_LIMITS.get(name, _MAX_SIZE if isinstance(value, int) else math.inf)
        if _is_number(value) and not abs(value) <= limit:
            raise ValueError(f"{name!r:.40} must be at most {limit:,}. Received: {value!r:.40}")
        if isinstance(value, dict) and value.get("class_name") not in (None, "__tuple__"):
            layer_count += _count_layers(get_arguments(value))
    if layer_count > _MAX_LAYER_COUNT:
        raise ValueError(f"it has {layer_count:,} layers, and the limit is {_MAX_LAYER_COUNT:,}.")
    if "class_name" in config:
        raise ValueError("`model` must contain constructor arguments, not a serialized object.")
    for name in ("backbone", "preprocessor"):
        if not isinstance(config.get(name), dict) or not config[name].get("registered_name"):
            raise ValueError(f"`{name}` must be a serialized, registered `{name.title()}`.")
    _validate_lengths(get_arguments(config["preprocessor"]))
    _validate_score_parameters(config)


def get_arguments(serialized: Any, *path: str) -> dict[str, Any]:
    """Returns the constructor arguments of a serialized object, or of the one at `path` in it."""
    arguments = serialized.get("config") if isinstance(serialized, dict) else None
    arguments = arguments if isinstance(arguments, dict) else {}
    return get_arguments(arguments.get(path[0]), *path[1:]) if path else arguments


def _iterate_values(name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, Any]]:
    """Yields every nested value with the name of the argument that contains it."""
    if depth > _MAX_DEPTH:
        raise ValueError(f"its config is nested more than {_MAX_DEPTH} levels deep.")
    yield name, value
    if isinstance(value, dict):
        is_tuple = value.get("class_name") == "__tuple__"
        for key, item in value.items():
            yield from _iterate_values(name if is_tuple else key, item, depth + 1)
    elif isinstance(value, list):
        for item in value:
            yield from _iterate_values(name, item, depth + 1)


def _count_layers(arguments: dict[str, Any]) -> int:
    """Counts one object and the repeated sublayers that its constructor creates."""

    def get_count(name: str) -> int:
        return abs(arguments[name]) if isinstance(arguments.get(name), int) else 0

    per_block = 1 + get_count("num_convolutions")
    return max(get_count("num_blocks"), 1) * per_block + sum(map(get_count, _LAYER_COUNT_ARGUMENTS))


def _validate_lengths(arguments: dict[str, Any]) -> None:
    for name in (*_LENGTH_ARGUMENTS, "window_overlap"):
        value, minimum = arguments.get(name), int(name != "window_overlap")
        is_derived = name == "window_overlap" and value is None
        if not is_derived and (type(value) is not int or value < minimum):
            raise ValueError(f"`{name}` must be an integer >= {minimum}. Received: {value!r:.40}")
    length, overlap = arguments["window_length"], arguments.get("window_overlap") or 0
    if (length - overlap) * _MAX_WINDOWS_PER_TOKEN < length:
        raise ValueError(
            "`window_overlap` must be at most 15/16 of `window_length`. "
            f"Received: window_overlap={overlap}, window_length={length}"
        )


def _validate_score_parameters(config: dict[str, Any]) -> None:
    calibration, threshold = config.get("calibration", [1, 0]), config.get("no_answer_threshold")
    is_pair = isinstance(calibration, list) and len(calibration) == 2
    if not is_pair or not all(_is_number(value) and abs(value) < 1e6 for value in calibration):
        raise ValueError(
            f"`calibration` must be a slope and an intercept. Received: {calibration!r:.40}"
        )
    if threshold is not None and not (_is_number(threshold) and 0 <= threshold <= 1):
        raise ValueError(
            f"`no_answer_threshold` must be from 0 to 1, or null. Received: {threshold!r:.40}"
        )


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
