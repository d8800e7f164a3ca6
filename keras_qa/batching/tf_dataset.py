"""Packed batches as a `tf.data.Dataset`."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from typing import Any

import keras
import numpy as np

from keras_qa.batching.packing import Batch, PackedBatcher
from keras_qa.text.labels import NO_ANSWER
from keras_qa.utils.backend import tf

# Lengths are padded to a multiple of this, since XLA compiles once for each shape.
_LENGTH_STEP = 64


def make_epoch_dataset(batcher: PackedBatcher) -> tf.data.Dataset:
    """Returns a dataset that yields the next epoch each time it is iterated."""
    counter = itertools.count()
    dataset = _make_dataset(batcher, lambda: batcher.iterate_epoch(next(counter)))
    return dataset.apply(tf.data.experimental.assert_cardinality(len(batcher)))


def make_infinite_dataset(batcher: PackedBatcher, first_step: int) -> tf.data.Dataset:
    return _make_dataset(batcher, lambda: batcher.iterate_batches(first_step))


def pack_preprocessed(dataset: tf.data.Dataset, replicas: int, no_answer: bool) -> tf.data.Dataset:
    """Converts batches of `Preprocessor` outputs to packs with one window for each question.

    Args:
        dataset: Yields `x`, `(x, y)` or `(x, y, sample_weight)`. It may be infinite.
        replicas: The number of packs in a batch, which must divide the batch size.
        no_answer: Whether unanswerable questions are trained on, or have weight 0.
    """

    def pad_tokens(array: tf.Tensor) -> tf.Tensor:
        padding = [(0, 0), (0, -tf.shape(array)[1] % _LENGTH_STEP)]
        return tf.pad(array, padding + [(0, 0)] * (array.shape.rank - 2))

    def split_packs(array: tf.Tensor) -> tf.Tensor:
        return tf.stack(tf.split(array, replicas))

    def pack_batch(first_index: tf.Tensor, batch: Any) -> tuple[tf.Tensor, Any]:
        x, y, sample_weight = keras.utils.unpack_x_y_sample_weight(batch)
        row_count = tf.shape(x["context"]["padding_mask"])[0]
        rows = tf.range(row_count)
        x = tf.nest.map_structure(pad_tokens, x) | {
            "context_index": rows % (row_count // replicas),
            "example_index": first_index + rows,
            "window_offset": tf.zeros_like(rows),
        }
        if y is not None:
            is_labelled = y["spans"][:, 0, 0] >= (NO_ANSWER if no_answer else 0)
            spans = tf.where(is_labelled[:, None, None], y["spans"], 0)
            y = {"spans": spans, "word_ids": pad_tokens(y["word_ids"])}
            weight = 1.0 if sample_weight is None else tf.cast(sample_weight, tf.float32)
            x = x, y, weight * tf.cast(is_labelled, tf.float32)
        return first_index + row_count, tf.nest.map_structure(split_packs, x)

    return dataset.scan(0, pack_batch)


def _make_dataset(
    batcher: PackedBatcher, generate_batches: Callable[[], Iterator[Batch]]
) -> tf.data.Dataset:
    slot_axes = (1,) if len(set(batcher.capacities.values())) > 1 else ()

    def make_spec(array: np.ndarray, dynamic_axes: tuple[int, ...] = ()) -> tf.TensorSpec:
        dynamic_axes += slot_axes
        shape = [None if axis in dynamic_axes else size for axis, size in enumerate(array.shape)]
        return tf.TensorSpec(shape, array.dtype)

    x, y, _ = batch = next(batcher.iterate_epoch())
    x_spec, y_spec, weight_spec = tf.nest.map_structure(make_spec, batch)
    x_spec["context"] = {name: make_spec(array, (1, 2)) for name, array in x["context"].items()}
    x_spec["question"] = {name: make_spec(array, (2,)) for name, array in x["question"].items()}
    y_spec["word_ids"] = make_spec(y["word_ids"], (2,))
    signature = x_spec, y_spec, weight_spec
    # Every worker builds the same batches, and takes its own packs from them.
    options = tf.data.Options()
    options.experimental_distribute.auto_shard_policy = tf.data.experimental.AutoShardPolicy.DATA
    dataset = tf.data.Dataset.from_generator(generate_batches, output_signature=signature)
    return dataset.with_options(options).prefetch(2)
