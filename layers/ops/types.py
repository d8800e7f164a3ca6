"""Names for the values that layers and ops pass around."""

from collections.abc import Sequence
from typing import Any, TypeAlias

# A tensor of the active backend, or a symbolic `keras.KerasTensor`.
Tensor: TypeAlias = Any
Tensors: TypeAlias = Sequence[Tensor]
# Sizes, with `None` for a dynamic axis.
Shape: TypeAlias = tuple[Any, ...]
Config: TypeAlias = dict[str, Any]
# One text as a reader receives it: `vectors`, `table_rows` and a boolean `padding_mask`.
EncoderOutput: TypeAlias = dict[str, Tensor]
