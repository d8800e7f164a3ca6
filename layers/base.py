"""The base class of the package's layers, with serialization and argument checks."""

import inspect
import typing
from typing import Any

import keras

from .dense import RowDense
from .ops.types import Config, Shape, Tensor

register = keras.saving.register_keras_serializable(package="keras_qa")


class Layer(keras.layers.Layer):
    """A mask-aware layer that stores each constructor argument under the argument's name."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.supports_masking = True

    def get_config(self) -> Config:
        return super().get_config() | serialize_init_arguments(self)

    @classmethod
    def from_config(cls, config: Config) -> "Layer":
        return cls(**deserialize_arguments(config))

    def add_dense(
        self,
        input_dim: int,
        units: int,
        name: str,
        use_bias: bool = True,
        activation: Any = None,
        **options: Any,
    ) -> RowDense:
        """Returns a built dense sublayer with this layer's dtype policy and `Dense`'s `options`."""
        layer = RowDense(units, activation, use_bias, dtype=self.dtype_policy, name=name, **options)
        return build_layer(layer, (None, input_dim))

    def get_weight_options(self, attribute_prefix: str, prefix: str = "") -> Config:
        """Returns the initializer, regularizer and constraint of one weight, as keyword arguments.

        Args:
            attribute_prefix: Such as `"kernel_"`, for this layer's `kernel_initializer` and so on.
            prefix: The prefix of the keys. The default suits `add_weight`.
        """
        initializer = keras.initializers.get(getattr(self, f"{attribute_prefix}initializer"))
        if isinstance(initializer, keras.Initializer):
            # One instance would give equal values to all weights of equal shape.
            initializer = initializer.clone()
        return {
            f"{prefix}initializer": initializer,
            f"{prefix}regularizer": getattr(self, f"{attribute_prefix}regularizer"),
            f"{prefix}constraint": getattr(self, f"{attribute_prefix}constraint"),
        }

    def get_dense_options(self, kernel_prefix: str = "kernel_") -> Config:
        """Returns `get_weight_options` for a `Dense` layer's kernel and bias."""
        kernel_options = self.get_weight_options(kernel_prefix, "kernel_")
        return kernel_options | self.get_weight_options("bias_", "bias_")


def build_layer(layer: Any, *input_shapes: Shape | dict[str, Shape]) -> Any:
    """Builds `layer` now, so that a reloaded model has its weights before any call."""
    if not layer.built:
        layer.build(*input_shapes)
    return layer


def serialize_init_arguments(instance: Any, cls: Any = None) -> Config:
    """Serializes the attributes of `instance` that are constructor arguments of `cls`.

    `cls` defaults to the class of `instance`.
    """
    parameters = inspect.signature((cls or instance.__class__).__init__).parameters.values()
    names = [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    return {n: keras.saving.serialize_keras_object(getattr(instance, n)) for n in names[1:]}


def deserialize_arguments(config: Config) -> Config:
    """Inverts `serialize_init_arguments`."""
    return {name: keras.saving.deserialize_keras_object(value) for name, value in config.items()}


def compute_attention_spec(layer: Layer, text: Tensor, question: Tensor, options: Config) -> Any:
    """Returns the symbolic output of a layer on two texts, and its weights if `options` ask."""
    shapes = [
        layer.compute_output_shape(text.shape, question.shape),
        (*question.shape[:2], text.shape[1]),
    ]
    output, weights = (keras.KerasTensor(shape, layer.compute_dtype) for shape in shapes)
    return (output, weights) if options.get("return_attention_weights") else output


def require_positive(**arguments: int) -> None:
    for name, value in arguments.items():
        if not isinstance(value, int) or value < 1:
            raise ValueError(f"`{name}` must be a positive integer. Received: {name}={value!r}")


def require_choice(name: str, value: str, literal: Any) -> None:
    choices = typing.get_args(literal)
    if value not in choices:
        raise ValueError(f"`{name}` must be one of {choices}. Received: {name}={value!r}")


def require_divisible_by_heads(feature_dim: int, num_heads: int) -> None:
    if feature_dim % num_heads:
        raise ValueError(
            "`num_heads` must divide the feature dimension of the input. "
            f"Received: num_heads={num_heads}, feature_dim={feature_dim}"
        )


def require_same_feature_dim(**shapes: Shape) -> int:
    feature_dims = {shape[-1] for shape in shapes.values()}
    feature_dim = feature_dims.pop()
    if feature_dims or feature_dim is None:
        raise ValueError(
            f"The inputs must have the same static feature dimension. Received shapes: {shapes}"
        )
    return feature_dim
