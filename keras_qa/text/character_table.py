"""A `Classifier` for all of Unicode, as constants of a graph."""

import functools
import sys
from typing import NamedTuple

import numpy as np

from keras_qa.runtime.text_rules.characters import Classifier

# All code points of each range are classified alike: ideographs, private use, or unassigned.
_UNIFORM_RANGES = [
    (0x3400, 0x4DB6),
    (0x4E00, 0x9FEB),
    (0xE000, 0xF900),
    (0x20000, 0x2A6D7),
    (0x34000, 0xE0000),
    (0xE0200, 0xF0000),
    (0xF0000, 0xFFFFE),
    (0x100000, 0x10FFFE),
]


class CharacterTable(NamedTuple):
    """Runs of consecutive code points that have equal entries.

    Attributes:
        run_ends: The last code point of each run, `(runs,)`.
        flags: The flags of each run, `(runs,)`.
        multipliers: A code point `c` is normalized to `c * multipliers + offsets`, `(runs, 3)`.
        offsets: `(runs, 3)`.
    """

    run_ends: np.ndarray
    flags: np.ndarray
    multipliers: np.ndarray
    offsets: np.ndarray


@functools.cache
def build_character_table(classifier: Classifier) -> CharacterTable:
    is_sampled = np.ones(sys.maxunicode + 1, bool)
    for start, end in _UNIFORM_RANGES:
        is_sampled[start : end - 1] = False
    code_points = np.flatnonzero(is_sampled).astype(np.int32)
    flags, forms = zip(*map(classifier, map(chr, code_points.tolist())), strict=True)
    normalized = np.array(forms, "U3").view(np.int32).reshape(len(forms), -1)

    multipliers = np.zeros_like(normalized)
    multipliers[:, 0] = normalized[:, 0] == code_points
    offsets = normalized - multipliers * code_points[:, None]
    columns = np.array(flags, np.int32), multipliers, offsets
    is_run_end = np.append(np.diff(np.column_stack(columns), axis=0).any(axis=1), True)
    return CharacterTable(*(column[is_run_end] for column in (code_points, *columns)))
