from typing import Any

import keras
import numpy as np
from keras import ops

from .ops.types import Tensor

# The key of a stored flag that only quantized layers have.
_QUANTIZES_INPUTS = "quantizes_inputs"


class RowDense(keras.layers.Dense):
    """`Dense` as one two-dimensional matrix multiplication.

    For a dynamic batch size and length, TensorFlow's `Dense` computes shapes at run time.
    LiteRT's XNNPACK delegate cannot run those ops, so they would split the graph at each layer.

    Its owner creates it in `build`, so no config records that it was quantized. The stored weights
    do, and loading them quantizes the layer.
    """

    def call(self, inputs: Tensor, training: bool | None = None) -> Tensor:
        if len(inputs.shape) <= 2:
            return super().call(inputs)
        rows = super().call(ops.reshape(inputs, (-1, inputs.shape[-1])))
        return ops.reshape(rows, (*ops.shape(inputs)[:-1], self.units))

    def quantize(
        self, mode: str | None = None, type_check: bool = True, config: Any = None
    ) -> None:
        if (mode or getattr(config, "mode", None)) != "int8":
            raise NotImplementedError(f"Only int8 quantization is supported. Received: {mode=}")
        super().quantize(mode, type_check=False, config=config)

    def save_own_variables(self, store: Any) -> None:
        super().save_own_variables(store)
        if self.quantization_mode:
            quantizes_inputs = self.quantization_config.activation_quantizer is not None
            store[_QUANTIZES_INPUTS] = np.array([quantizes_inputs], "int8")

    def load_own_variables(self, store: Any) -> None:
        values = {key: store[key] for key in store.keys()}  # noqa: SIM118 (not iterable)
        quantizes_inputs = values.pop(_QUANTIZES_INPUTS, None)
        if quantizes_inputs is not None and not self.quantization_mode:
            quantizer = "default" if quantizes_inputs[0] else None
            self.quantize(config=keras.quantizers.Int8QuantizationConfig(None, quantizer))
        # Keras zeroes both LoRA matrices, after which neither would get a gradient.
        lora_kernel_a = self.lora_kernel_a.numpy().copy() if self.lora_enabled else None
        super().load_own_variables(values)
        if lora_kernel_a is not None:
            self.lora_kernel_a.assign(lora_kernel_a)
