"""What every layer is called on, and helpers that work on any backend."""

from collections.abc import Callable
from typing import NamedTuple

import keras
import numpy as np
from keras import ops

from keras_qa import layers

FEATURE_DIM = 8


class Case(NamedTuple):
    """`inputs` maps each call argument to an input type, and `masks` each mask argument."""

    make: Callable
    inputs: dict
    masks: dict


def make_one_text_case(make):
    return Case(make, {"x": "long"}, {"mask": "long"})


def make_two_text_case(make, first):
    inputs = {first: "long", "question": "short"}
    return Case(make, inputs, {f"{name}_mask": input_type for name, input_type in inputs.items()})


def make_scorer_case(make):
    vectors = dict.fromkeys(["state", "start_vector", "end_vector"], "vector")
    return Case(make, {"encoding": "long", **vectors}, {"encoding_mask": "long"})


def bind_arguments(cls, *args, **fixed):
    return lambda **kwargs: cls(*args, **fixed, **kwargs)


CASES = {
    "highway": make_one_text_case(bind_arguments(layers.HighwayNetwork, dropout=0.1, seed=1)),
    "separable": make_one_text_case(
        bind_arguments(layers.DepthwiseSeparableConv1D, 6, 4, activation="relu")
    ),
    "causal": make_one_text_case(
        bind_arguments(
            layers.DepthwiseSeparableConv1D,
            6,
            3,
            padding="causal",
            dilation_rate=2,
            depth_multiplier=2,
        )
    ),
    "layer_norm": Case(bind_arguments(layers.LayerNorm), {"x": "long"}, {}),
    "self_attention": make_one_text_case(
        bind_arguments(layers.SelfAttention, 2, distance_penalty=True)
    ),
    "block": make_one_text_case(
        bind_arguments(layers.EncoderBlock, 1, 3, 2, seed=1, intermediate_dim=12)
    ),
    "ordinary_block": make_one_text_case(
        bind_arguments(layers.EncoderBlock, 1, 3, 0, convolution="ordinary")
    ),
    "transformer": make_one_text_case(
        bind_arguments(layers.TransformerBlock, 2, 6, dropout=0.1, seed=1)
    ),
    "lstm": make_one_text_case(bind_arguments(layers.Recurrent, 3, dropout=0.1)),
    "gru": make_one_text_case(bind_arguments(layers.Recurrent, 3, cell="gru")),
    "recurrent_block": make_one_text_case(bind_arguments(layers.RecurrentBlock, 1)),
    "pointer": make_one_text_case(
        bind_arguments(layers.DynamicPointer, 4, pool_size=2, max_iterations=3)
    ),
    "characters": Case(
        bind_arguments(layers.CharacterCNN, 20, 4, 6, 3), {"char_ids": "characters"}, {}
    ),
    "context_query": make_two_text_case(bind_arguments(layers.ContextQueryAttention), "context"),
    "cross_attention": Case(
        bind_arguments(layers.CrossAttention, 2),
        {"context": "long", "question": "short"},
        {"question_mask": "short"},
    ),
    "coattention": make_two_text_case(bind_arguments(layers.CoattentionLayer), "document"),
    "deep_coattention": make_two_text_case(bind_arguments(layers.DeepCoattention), "document"),
    "hmn": make_scorer_case(bind_arguments(layers.HMN, 4, pool_size=3)),
    "experts": make_scorer_case(bind_arguments(layers.HMN, 4, pool_size=2, num_experts=3)),
    "mlp": make_scorer_case(bind_arguments(layers.MLPScorer, 4)),
    "span_head": Case(
        bind_arguments(layers.SpanHead),
        {"start_features": "long", "end_features": "long"},
        {"start_features_mask": "long"},
    ),
}
# No two sizes are equal, so an output's axes can be told by their size.
LENGTHS = {"long": [11, 5], "short": [7, 2]}


def make_mask(input_type, lengths=LENGTHS):
    sizes = np.array(lengths["long" if input_type == "characters" else input_type])
    return np.arange(sizes.max()) < sizes[:, None]


def arrays(case, lengths=LENGTHS):
    """Inputs with zeros at padding, and their masks."""
    rng = np.random.default_rng(0)

    def array(input_type):
        if input_type == "vector":
            return rng.normal(size=(2, FEATURE_DIM)).astype("float32")
        mask = make_mask(input_type, lengths)[..., None]
        if input_type == "characters":
            return (rng.integers(1, 20, (*mask.shape[:2], 4)) * mask).astype("int32")
        return (rng.normal(size=(*mask.shape[:2], FEATURE_DIM)) * mask).astype("float32")

    masks = {name: make_mask(input_type, lengths) for name, input_type in case.masks.items()}
    return [array(input_type) for input_type in case.inputs.values()], masks


def to_numpy(outputs):
    return [ops.convert_to_numpy(ops.cast(x, "float32")) for x in keras.tree.flatten(outputs)]


def run(layer, inputs, masks, **kwargs):
    tensors = [ops.convert_to_tensor(x) for x in inputs]
    masks = {name: ops.convert_to_tensor(mask) for name, mask in masks.items()}
    return to_numpy(layer(*tensors, **masks, **kwargs))


def randomize(layer, scale=0.5):
    """Zero biases and sentinels would hide mistakes."""
    rng = np.random.default_rng(1)
    for weight in layer.weights:
        weight.assign(rng.normal(scale=scale, size=weight.shape))
    return layer


def build_random_layer(case, **kwargs):
    layer = case.make(**kwargs)
    run(layer, *arrays(case))
    return randomize(layer)


def strip_padding(output, row):
    """Row `row` of an output without its padded positions."""
    real = {sizes[0]: sizes[row] for sizes in LENGTHS.values()}
    return output[row][tuple(slice(real.get(size)) for size in output.shape[1:])]


def build_functional_model(case, layer):
    """The layer in a model with dynamic lengths, and with implicit masks."""
    shapes = {"vector": (FEATURE_DIM,), "characters": (None, None)}
    inputs = [
        keras.Input(
            shapes.get(k, (None, FEATURE_DIM)), dtype="int32" if k == "characters" else "float32"
        )
        for k in case.inputs.values()
    ]
    masked = [
        x if input_type in shapes else keras.layers.Masking()(x)
        for x, input_type in zip(inputs, case.inputs.values(), strict=True)
    ]
    return keras.Model(inputs, keras.tree.flatten(layer(*masked)))


def gradients(model, inputs, jit_compile=False):
    """Of the sum of the sines of all outputs: what one SGD step of size 1 takes away."""
    outputs = keras.tree.flatten(model(inputs))
    model.compile(
        keras.optimizers.SGD(1.0),
        loss=[_SumOfSines() for _ in outputs],
        jit_compile=jit_compile or keras.backend.backend() == "jax",
    )
    before = [weight.numpy().copy() for weight in model.trainable_weights]
    model.train_on_batch(inputs, [np.zeros(output.shape, "float32") for output in outputs])
    return [old - w.numpy() for old, w in zip(before, model.trainable_weights, strict=True)]


class _SumOfSines(keras.losses.Loss):
    def __call__(self, y_true, y_pred, sample_weight=None):
        return ops.sum(ops.sin(ops.maximum(y_pred, -100.0)))
