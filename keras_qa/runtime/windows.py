"""The arithmetic of sliding windows, for both engines.

Lengths count tokens. `xp` is the array module: `numpy`, or `tensorflow` inside a graph.
"""

from typing import Any, NamedTuple

import numpy as np


class WindowRanges(NamedTuple):
    """Overlapping token ranges of a text. Every field is an integer array `(windows,)`.

    Attributes:
        token_start: The window's first token, counted from the start of the text.
        length: The window's token count.
        scored_start: The start of its scored range, counted from `token_start`. Scored ranges
            tile the text, so that each token is scored where it has the most context.
        scored_end: The end of its scored range, exclusive.
    """

    token_start: Any
    length: Any
    scored_start: Any
    scored_end: Any


def resolve_overlap(window_length: int, window_overlap: int | None) -> int:
    """Returns `window_overlap`, which by default is a third of a window."""
    return window_length // 3 if window_overlap is None else window_overlap


def count_windows(text_length: Any, window_length: int, window_overlap: int, xp: Any = np) -> Any:
    """Returns how many windows cover a text of `text_length` tokens. An empty text has none."""
    stride = window_length - window_overlap
    # A further window is added only if it extends past the previous one.
    start_limit = xp.maximum(text_length - window_overlap, xp.minimum(text_length, 1))
    return (start_limit + stride - 1) // stride


def locate_windows(
    window_index: Any, text_length: Any, window_length: int, window_overlap: int, xp: Any = np
) -> WindowRanges:
    """Returns the ranges of window number `window_index` of a text of `text_length` tokens."""
    stride, margin = window_length - window_overlap, window_overlap // 2
    token_start = window_index * stride
    remaining = text_length - token_start
    return WindowRanges(
        token_start=token_start,
        length=xp.minimum(remaining, window_length),
        scored_start=xp.minimum(token_start, 1) * margin,
        scored_end=xp.where(remaining > window_length, stride + margin, remaining),
    )
