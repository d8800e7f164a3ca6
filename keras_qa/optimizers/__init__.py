"""`StableOptimizer` and learning rate schedules."""

from keras_qa.optimizers.schedules import LinearWarmupAndDecay, LogarithmicWarmup
from keras_qa.optimizers.stable_optimizer import StableOptimizer

__all__ = ["LinearWarmupAndDecay", "LogarithmicWarmup", "StableOptimizer"]
