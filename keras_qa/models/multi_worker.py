"""Workarounds that let `keras.Model.fit` run under `MultiWorkerMirroredStrategy`."""

from typing import Any

from keras_qa.utils.backend import is_tensorflow_backend


class MultiWorkerMixin:
    """Precedes `keras.Model` in the bases of a built model that has a `build_optimizer` method.

    See https://github.com/keras-team/keras/issues/20585.
    """

    def add_replica_axis(self: Any, logs: Any) -> Any:
        """Adds the axis 0 over which Keras averages the logs of several workers."""
        resolver = self.distribute_strategy.cluster_resolver if is_tensorflow_backend() else None
        if resolver is None or not resolver.cluster_spec().jobs:
            return logs
        return {name: value[None] for name, value in logs.items()}

    def test_step(self, *args: Any) -> Any:
        return self.add_replica_axis(super().test_step(*args))  # type: ignore[misc]

    def _maybe_symbolic_build(self: Any, *args: Any, **kwargs: Any) -> None:
        """Replaces a private Keras method, which fails across TensorFlow workers.

        It averages the first batch over the replicas in order to build the model. The weights
        already exist, so only the optimizer remains to be built.
        """
        if not is_tensorflow_backend():
            super()._maybe_symbolic_build(*args, **kwargs)  # type: ignore[misc]
        elif self.compiled and self.distribute_strategy.num_replicas_in_sync > 1:
            self.build_optimizer()
