import math
from typing import Any

import keras
from keras import ops

from keras_qa.layers.base import register, serialize_init_arguments
from keras_qa.layers.ops.types import Tensor


@register
class LogarithmicWarmup(keras.optimizers.schedules.LearningRateSchedule):
    """QANet's schedule: `peak * min(1, ln(step + 1) / ln(warmup_steps))`."""

    def __init__(self, peak: float, warmup_steps: int) -> None:
        self.peak = peak
        self.warmup_steps = warmup_steps

    def __call__(self, step: Tensor) -> Tensor:
        if self.warmup_steps <= 1:
            return ops.convert_to_tensor(self.peak)
        rise = ops.log1p(ops.cast(step, "float32")) / math.log(self.warmup_steps)
        return self.peak * ops.minimum(rise, 1.0)

    def get_config(self) -> dict[str, Any]:
        return serialize_init_arguments(self)


@register
class LinearWarmupAndDecay(keras.optimizers.schedules.LearningRateSchedule):
    """Rises in a line for `warmup_steps`, and falls in a line to zero at `total_steps`."""

    def __init__(self, peak: float, warmup_steps: int, total_steps: int) -> None:
        self.peak = peak
        self.warmup_steps = warmup_steps
        self.total_steps = total_steps

    def __call__(self, step: Tensor) -> Tensor:
        step = ops.cast(step, "float32")
        rise = ops.minimum((step + 1) / max(self.warmup_steps, 1), 1.0)
        return self.peak * rise * ops.maximum(1 - step / self.total_steps, 0.0)

    def get_config(self) -> dict[str, Any]:
        return serialize_init_arguments(self)
