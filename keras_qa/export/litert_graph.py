"""Rewriting a converted LiteRT flatbuffer for speed and size."""

from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

_Op = schema.BuiltinOperator
# Smaller matrices lose accuracy in int8 and gain no speed.
_MIN_QUANTIZED_SIZE = 1024
# The version of FULLY_CONNECTED that introduced a scale for each output channel.
_PER_CHANNEL_VERSION = 12
_BUFFER_ALIGNMENT = 16


def optimize_flatbuffer(flatbuffer: bytes) -> bytes:
    """Removes shape arithmetic from a float32 model, and quantizes its dense kernels to int8."""
    # Untyped, since the generated annotations make every field optional.
    model: Any = schema.ModelT.InitFromPackedBuf(flatbuffer, 0)
    for subgraph in model.subgraphs:
        editor = _SubgraphEditor(model, subgraph)
        editor.simplify_reshapes()
        editor.remove_unused_operators()
        editor.quantize_dense_kernels()
    _remove_unused_data(model)
    builder = _AlignedBuilder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


class _AlignedBuilder(flatbuffers.Builder):
    """Aligns buffers as LiteRT's schema demands. The generated Python code ignores that."""

    def CreateNumpyVector(self, x: np.ndarray) -> int:
        if x.dtype == np.uint8:
            self.Prep(_BUFFER_ALIGNMENT, x.nbytes)
        return super().CreateNumpyVector(x)


class _SubgraphEditor:
    def __init__(self, model: Any, subgraph: Any) -> None:
        self.model, self.subgraph = model, subgraph

    def simplify_reshapes(self) -> None:
        """Gives each reshape with at most one dynamic axis a constant shape, and merges chains.

        XNNPACK executes only such reshapes. Every other one splits the graph into partitions,
        and returns control to the interpreter between them.
        """
        reshape_sources: dict[int, int] = {}
        aliases: dict[int, int] = {}
        for operator in self.subgraph.operators:
            operator.inputs = [aliases.get(index, index) for index in operator.inputs]
            output = operator.outputs[0]
            if not self._is_reshape(operator) or self._get_shape(output).count(-1) > 1:
                continue
            shape = self._get_shape(output)
            source = reshape_sources.get(operator.inputs[0], operator.inputs[0])
            reshape_sources[output] = source
            if self._get_shape(source) == shape:
                aliases[output] = source
            operator.opcodeIndex = self._get_opcode_index(_Op.RESHAPE)
            operator.builtinOptionsType, operator.builtinOptions = schema.BuiltinOptions.NONE, None
            shape_tensor = self._add_constant(np.array(shape, np.int32), schema.TensorType.INT32)
            operator.inputs = [source, shape_tensor]

    def remove_unused_operators(self) -> None:
        used, operators = set(self.subgraph.outputs), []
        for operator in reversed(self.subgraph.operators):
            if used.intersection(operator.outputs):
                used.update(operator.inputs)
                operators.append(operator)
        self.subgraph.operators = operators[::-1]

    def quantize_dense_kernels(self) -> None:
        """Applies dynamic-range quantization, with one scale for each output channel.

        The converter's own pass would also quantize position embeddings, with a single scale.
        """
        quantized: dict[int, int] = {}
        for operator in self.subgraph.operators:
            if self._get_builtin_code(operator) != _Op.FULLY_CONNECTED:
                continue
            source, kernel_index, *bias = operator.inputs
            kernel = self._get_float_constant(kernel_index)
            if kernel is None or kernel.size < _MIN_QUANTIZED_SIZE:
                continue
            if kernel_index not in quantized:
                quantized[kernel_index] = self._add_quantized_constant(kernel)
            operator.inputs = [source, quantized[kernel_index], *bias]
            operator.builtinOptions.asymmetricQuantizeInputs = True
            self.model.operatorCodes[operator.opcodeIndex].version = _PER_CHANNEL_VERSION

    def _is_reshape(self, operator: Any) -> bool:
        """Whether `operator` only changes the shape of its input, to a shape of known rank."""
        code, output = self._get_builtin_code(operator), operator.outputs[0]
        if not self.subgraph.tensors[output].hasRank:
            return False
        if code == _Op.STRIDED_SLICE:  # what remains of `x[:, None]` slices nothing
            options, rank = operator.builtinOptions, len(self._get_shape(operator.inputs[0]))
            strides = self.model.buffers[self.subgraph.tensors[operator.inputs[3]].buffer].data
            return (
                options.beginMask == options.endMask == 2**rank - 1
                and not options.shrinkAxisMask
                and strides is not None
                and bool((strides.view(np.int32) == 1).all())
            )
        return code in (_Op.RESHAPE, _Op.EXPAND_DIMS, _Op.SQUEEZE)

    def _get_builtin_code(self, operator: Any) -> int:
        return self.model.operatorCodes[operator.opcodeIndex].builtinCode

    def _get_opcode_index(self, builtin_code: int) -> int:
        codes = self.model.operatorCodes
        if all(code.builtinCode != builtin_code for code in codes):
            codes.append(
                schema.OperatorCodeT(deprecatedBuiltinCode=builtin_code, builtinCode=builtin_code)
            )
        return [code.builtinCode for code in codes].index(builtin_code)

    def _get_shape(self, index: int) -> list[int]:
        """Returns the shape of a tensor, with -1 for each dynamic axis."""
        tensor = self.subgraph.tensors[index]
        return list(tensor.shape if tensor.shapeSignature is None else tensor.shapeSignature)

    def _get_float_constant(self, index: int) -> np.ndarray | None:
        tensor = self.subgraph.tensors[index]
        data = self.model.buffers[tensor.buffer].data
        if data is None or tensor.type != schema.TensorType.FLOAT32:
            return None
        return data.view(np.float32).reshape(tensor.shape)

    def _add_constant(self, values: np.ndarray, tensor_type: int) -> int:
        self.model.buffers.append(schema.BufferT(data=values.reshape(-1).view(np.uint8)))
        self.subgraph.tensors.append(
            schema.TensorT(
                shape=list(values.shape),
                type=tensor_type,
                buffer=len(self.model.buffers) - 1,
                hasRank=True,
            )
        )
        return len(self.subgraph.tensors) - 1

    def _add_quantized_constant(self, kernel: np.ndarray) -> int:
        scales = np.abs(kernel).max(axis=1).clip(min=1e-12) / 127
        values = np.round(kernel / scales[:, None]).astype(np.int8)
        index = self._add_constant(values, schema.TensorType.INT8)
        self.subgraph.tensors[index].quantization = schema.QuantizationParametersT(
            scale=scales, zeroPoint=np.zeros(len(scales), np.int64), quantizedDimension=0
        )
        return index


def _remove_unused_data(model: Any) -> None:
    """Drops the data of constants that no operator reads, and the long generated tensor names."""
    used_buffers = {metadata.buffer for metadata in model.metadata or []}
    for subgraph in model.subgraphs:
        used = {*subgraph.outputs, *(i for operator in subgraph.operators for i in operator.inputs)}
        for index, tensor in enumerate(subgraph.tensors):
            tensor.name = b""
            if index not in used:
                tensor.buffer = 0  # by convention, the empty buffer
            used_buffers.add(tensor.buffer)
    for index, buffer in enumerate(model.buffers):
        if index not in used_buffers:
            buffer.data = None
