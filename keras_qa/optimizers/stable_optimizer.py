"""Gradient clipping, a weight EMA and a non-finite guard, for any optimizer and backend."""

import dataclasses
import weakref
from collections.abc import Iterable
from typing import Any

import keras
from keras import ops

from keras_qa.layers.base import deserialize_arguments, register, serialize_init_arguments
from keras_qa.layers.ops.types import Config, Tensor
from keras_qa.utils.backend import is_tensorflow_backend, tf


@dataclasses.dataclass(frozen=True)
class _MovingAverage:
    """Not a tuple, because Keras would track `weight` in one as a variable of the optimizer."""

    weight: keras.Variable
    average: keras.Variable


@register
class StableOptimizer(keras.optimizers.Optimizer):
    """Wraps an optimizer with gradient clipping and an exponential moving average (EMA).

    A step whose gradient is not finite changes no weight, slot or counter. Keras's own `use_ema`
    has no warm-up, and its `global_clipnorm` clips each replica's gradient before the sum.

    Args:
        inner_optimizer: Any Keras optimizer. Its learning rate is this one's.
        clip_norm: The largest global norm of the gradient, summed over replicas. `None`: no limit.
        average_decay: The momentum of the EMA of the weights, which warms up as
            `min(average_decay, (1 + step) / (10 + step))`. With 0 the EMA equals the weights.
            `QuestionAnswerer.fit` validates with the EMA and leaves it in the model.
        pretrained_rate: The learning rate multiplier of the variables that are passed to
            `set_pretrained_variables`. `QuestionAnswerer.compile` passes those of a
            `ContextualEncoder`, which would forget their pretraining at the reader's rate.

    >>> optimizer = StableOptimizer(keras.optimizers.SGD(1.0), clip_norm=0.5)
    >>> weight = keras.Variable(1.0)
    >>> optimizer.apply([ops.array(10.0)], [weight])
    >>> float(weight.numpy())
    0.5
    """

    def __init__(
        self,
        inner_optimizer: keras.optimizers.Optimizer,
        clip_norm: float | None = 5.0,
        average_decay: float = 0.9999,
        pretrained_rate: float = 0.1,
        name: str | None = None,
    ) -> None:
        if clip_norm is not None and clip_norm <= 0:
            raise ValueError(f"`clip_norm` must be positive. Received: clip_norm={clip_norm}")
        if not 0 <= average_decay < 1:
            raise ValueError(f"`average_decay` must be in [0, 1). Received: {average_decay=}")
        super().__init__(learning_rate=0.0, name=name)
        self.inner_optimizer = inner_optimizer
        self.clip_norm = clip_norm
        self.average_decay = average_decay
        self.pretrained_rate = pretrained_rate
        self.set_pretrained_variables([])

    def set_pretrained_variables(self, variables: Iterable[keras.Variable]) -> None:
        """Sets the variables to which `pretrained_rate` applies. Call it before training."""
        self._pretrained = weakref.WeakValueDictionary({id(v): v for v in variables})

    def build(self, variables: list[keras.Variable]) -> None:
        if self.built:
            return
        super().build(variables)
        self.inner_optimizer.build(variables)
        self._averages = [
            _MovingAverage(v, self.add_variable_from_reference(v, "average")) for v in variables
        ]
        # A variable, so that a checkpoint records which set of weights the model holds.
        self._model_holds_average = self.add_variable((), dtype="int32", name="holds_average")
        self.reset_ema_weights()

    def apply(self, grads: list[Tensor], trainable_variables: list[Any] | None = None) -> None:
        if trainable_variables is not None:
            self.build(list(trainable_variables))
        weights = list(trainable_variables or (ema.weight for ema in self._averages))
        grads = [None if grad is None else ops.convert_to_tensor(grad) for grad in grads]

        totals = _sum_over_replicas([grad for grad in grads if grad is not None])
        norm = ops.sqrt(sum(ops.sum(ops.square(ops.cast(g, "float32"))) for g in totals))
        if self.clip_norm is not None:
            scale = self.clip_norm / ops.maximum(norm, self.clip_norm)
            grads = [None if g is None else g * ops.cast(scale, g.dtype) for g in grads]

        # A non-finite step is reverted, since `tf.distribute` cannot update inside a `cond`.
        state = [*weights, *self.inner_optimizer.variables]
        before = [ops.copy(variable.value) for variable in state]
        step = ops.cast(self.iterations, "float32")
        self.inner_optimizer.apply(grads, weights)
        for weight, old in zip(weights, before, strict=False):
            if id(weight) in self._pretrained:
                weight.assign(old + self.pretrained_rate * (weight - old))
        is_finite = ops.isfinite(norm)
        for variable, old in zip(state, before, strict=True):
            variable.assign(ops.where(is_finite, variable.value, old))

        rate = 1 - ops.minimum(self.average_decay, (1 + step) / (10 + step))
        rate = ops.where(is_finite, rate, 0.0)
        averages = {id(ema.weight): ema.average for ema in self._averages}
        for weight in weights:
            average = averages[id(weight)]
            average.assign(average + ops.cast(rate, weight.dtype) * (weight - average))

    def reset_ema_weights(self) -> None:
        """Restarts the EMA from the model's current weights."""
        for ema in self._averages:
            ema.average.assign(ops.copy(ema.weight.value))  # JAX cannot donate one buffer twice
        self._model_holds_average.assign(0)

    def set_ema_weights(self, enabled: bool) -> None:
        """Swaps the EMA weights into the model, or the raw weights back."""
        if bool(self._model_holds_average.numpy()) != enabled:
            for ema in self._averages:
                previous = ops.copy(ema.weight.value)
                ema.weight.assign(ema.average)
                ema.average.assign(previous)
            self._model_holds_average.assign(int(enabled))

    @property
    def variables(self) -> list[keras.Variable]:
        return [*super().variables, *self.inner_optimizer.variables]

    @property
    def iterations(self) -> Tensor:
        return self.inner_optimizer.iterations

    @property
    def learning_rate(self) -> Tensor:
        return self.inner_optimizer.learning_rate

    @learning_rate.setter
    def learning_rate(self, value: Any) -> None:
        self.inner_optimizer.learning_rate = value

    def save_own_variables(self, store: Any) -> None:
        """Omits the variables of `inner_optimizer`, which saves them itself."""
        for index, variable in enumerate(super().variables):
            store[str(index)] = variable.numpy()

    def load_own_variables(self, store: Any) -> None:
        variables = super().variables
        if len(store.keys()) != len(variables):  # release 0.1 stored all of `self.variables`
            super().load_own_variables(store)
            return
        for index, variable in enumerate(variables):
            variable.assign(store[str(index)])

    def get_config(self) -> Config:
        return serialize_init_arguments(self)

    @classmethod
    def from_config(cls, config: Config, custom_objects: Any = None) -> "StableOptimizer":
        return cls(**deserialize_arguments(config))


class SwapEMAWeights(keras.callbacks.Callback):
    """Keeps the EMA weights in the model from validation until the next epoch starts.

    It runs before all other callbacks, so they evaluate, keep and save the EMA weights.
    """

    def __init__(self, optimizer: StableOptimizer) -> None:
        super().__init__()
        self.optimizer = optimizer

    def on_train_begin(self, logs: Any = None) -> None:
        # The weights may have been loaded or restored since the optimizer last saw them.
        self.optimizer.reset_ema_weights()

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        self._set_ema_weights(False)

    def on_test_begin(self, logs: Any = None) -> None:
        self._set_ema_weights(True)

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        self._set_ema_weights(True)

    def _set_ema_weights(self, enabled: bool) -> None:
        # On JAX, reading `self.model` first brings the variables up to date.
        if self.model is not None:
            self.optimizer.set_ema_weights(enabled)


def _sum_over_replicas(grads: list[Tensor]) -> list[Tensor]:
    if not is_tensorflow_backend():
        return grads  # JAX differentiates the global batch.
    if not tf.distribute.has_strategy():
        return grads
    return tf.distribute.get_replica_context().all_reduce("SUM", grads)
