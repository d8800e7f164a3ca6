"""Packed batches, which contain each window once together with its questions."""

import collections
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from keras_qa.batching.features import TokenizedDataset, TokenRanges, WindowRanges, select_rows

# XLA compiles once for each shape, so an extra bucket must save more time than its compilation.
MAX_BUCKETS = 6
_PAIRS_FOR_ONE_BUCKET = 1500
_LENGTH_STEP = 16
# Windows with few questions come in runs, so a pack has more window slots than the mean requires.
_CONTEXT_SLOT_FACTOR = 1.1

Batch = tuple[dict[str, Any], dict[str, np.ndarray], np.ndarray]


class Bucket(NamedTuple):
    """The lengths to which a pack is padded."""

    context: int
    question: int


class BatchCapacity(NamedTuple):
    """The number of slots in one batch, summed over its packs."""

    questions: int
    windows: int


class BatchIndices(NamedTuple):
    """The pairs of one batch."""

    bucket: Bucket
    pairs: list[int]


class PackedBatcher:
    """Yields a fixed number of batches per epoch, each determined by the seed and the step.

    A batch is `(x, y, sample_weight)`. Axis 0 of its arrays counts packs, one for each replica:

    - `x["context"]`: token features `(packs, windows, context_len)`.
    - `x["question"]`: token features `(packs, questions, question_len)`.
    - `x["context_index"]`: the index of each question's window in its pack, `(packs, questions)`.
    - `x["example_index"]`: the index of each question's example, or -1 for an empty slot.
    - `x["window_offset"]`: the index in its context of the first token of each question's window.
    - `y["spans"]`: accepted token spans `(packs, questions, answers, 2)`; -1 means no answer.
    - `y["word_ids"]`: the words of each question's window, `(packs, questions, context_len)`.
    - `y[name]` for the fields of `SoftTargets`, `(packs, questions, ...)`, if the dataset has them.
    - `sample_weight`: `(packs, questions)`, 0 for empty or unlabelled slots and 1 on average.

    Args:
        tokenized_dataset: The pairs to batch.
        batch_size: The maximum number of questions in a batch, summed over its packs.
        shuffle: Whether each epoch has a new order.
        seed: Seeds the order.
        replicas: The number of packs in a batch. It does not change which questions a batch has.
        max_buckets: The maximum number of padded shapes.
        source_weights: Sampling weight of each data file in `iterate_batches`. Default: its size.
        full_batch_length: Scales the batch size by `min(1, full_batch_length / window length)`.
    """

    def __init__(
        self,
        tokenized_dataset: TokenizedDataset,
        batch_size: int,
        shuffle: bool = True,
        seed: int = 0,
        replicas: int = 1,
        max_buckets: int = MAX_BUCKETS,
        source_weights: Sequence[float] = (),
        full_batch_length: int | None = None,
    ) -> None:
        if batch_size < 1 or batch_size % replicas:
            raise ValueError(
                f"`batch_size` must be a positive multiple of the {replicas} replicas. "
                f"Received: batch_size={batch_size}"
            )
        self.tokenized_dataset, self.shuffle, self.seed = tokenized_dataset, shuffle, seed
        self.replicas, self.source_weights = replicas, source_weights
        pairs = tokenized_dataset.pairs
        self._pair_window = pairs.window.tolist()
        context_lengths = tokenized_dataset.windows.length[pairs.window]
        question_lengths = tokenized_dataset.questions.length[pairs.example]
        buckets = choose_buckets(context_lengths, question_lengths, max_buckets)
        # The first bucket that fits both texts. Each is at least as large as the one before.
        bucket_indices = np.maximum(
            np.searchsorted([bucket.context for bucket in buckets], context_lengths),
            np.searchsorted([bucket.question for bucket in buckets], question_lengths),
        )
        sources = tokenized_dataset.sources[pairs.example] * bool(source_weights)
        # A group is the pairs of one source and one bucket that share a window.
        groups = collections.defaultdict[tuple[int, int, int], list[int]](list)
        keys = zip(sources.tolist(), bucket_indices.tolist(), self._pair_window, strict=True)
        for pair, key in enumerate(keys):
            groups[key].append(pair)
        self._groups = collections.defaultdict[tuple[int, Bucket], list[list[int]]](list)
        for (source, bucket_index, _), group in groups.items():
            self._groups[source, buckets[bucket_index]].append(group)
        if shuffle:
            for members in self._groups.values():
                np.random.default_rng(seed).shuffle(members)

        def compute_capacity(length: int) -> BatchCapacity:
            fraction = min((full_batch_length or length) / length, 1)
            question_count = max(int(fraction * batch_size), 1)
            window_count = _CONTEXT_SLOT_FACTOR * question_count * len(groups) / len(pairs.window)
            return BatchCapacity(question_count, min(math.ceil(window_count), question_count))

        self.capacities = {bucket: compute_capacity(bucket.context) for bucket in buckets}
        epochs = [self._plan_epoch(0, source) for source in range(len(source_weights) or 1)]
        lengths = [len(steps) for steps in epochs]
        if 0 in lengths:
            raise ValueError(f"Data file {lengths.index(0) + 1} has no question to train on.")
        self._length = sum(lengths)
        self._is_labelled = tokenized_dataset.is_labelled
        slots = sum(self.capacities[step.bucket].questions for steps in epochs for step in steps)
        self._sample_weight = slots / max(self._is_labelled.sum(), 1)

    def __len__(self) -> int:
        return self._length

    def iterate_epoch(self, index: int = 0) -> Iterator[Batch]:
        """Yields the batches of epoch `index`, which contain every pair once."""
        for source in range(len(self.source_weights) or 1):
            yield from map(self._build_batch, self._plan_epoch(index, source))

    def iterate_batches(self, first_step: int = 0) -> Iterator[Batch]:
        """Yields batches indefinitely, starting at `first_step`."""
        yield from map(self._build_batch, itertools.islice(self._plan_steps(), first_step, None))

    def _plan_steps(self) -> Iterator[BatchIndices]:
        def repeat_source(source: int) -> Iterator[BatchIndices]:
            for index in itertools.count():
                yield from self._plan_epoch(index, source)

        weights = np.array(self.source_weights or [1], float)
        sources = [repeat_source(source) for source in range(len(weights))]
        deficits = np.zeros_like(weights)
        while True:  # smooth weighted round-robin
            deficits += weights
            source = deficits.argmax()
            deficits[source] -= weights.sum()
            yield next(sources[source])

    def _plan_epoch(self, index: int, source: int) -> list[BatchIndices]:
        rng = np.random.default_rng([self.seed, index])
        steps = []
        for (group_source, bucket), groups in self._groups.items():
            if group_source == source:
                groups = _shuffle_equal_sizes(groups, rng) if self.shuffle else groups
                batches = self._fill_batches(groups, self.capacities[bucket])
                steps += [BatchIndices(bucket, pairs) for pairs in batches]
        return [steps[i] for i in rng.permutation(len(steps))] if self.shuffle else steps

    def _fill_batches(
        self, groups: list[list[int]], capacity: BatchCapacity
    ) -> Iterator[list[int]]:
        pairs: list[int] = []
        windows: set[int] = set()
        for pair in itertools.chain.from_iterable(groups):
            window = self._pair_window[pair]
            lacks_window_slot = window not in windows and len(windows) == capacity.windows
            if len(pairs) == capacity.questions or lacks_window_slot:
                yield pairs
                pairs, windows = [], set()
            pairs.append(pair)
            windows.add(window)
        yield pairs

    def _build_batch(self, step: BatchIndices) -> Batch:
        dataset, bucket = self.tokenized_dataset, step.bucket
        capacity = self.capacities[bucket]
        slots_per_pack = math.ceil(capacity.questions / self.replicas)
        shape, slot_count = (self.replicas, slots_per_pack), self.replicas * slots_per_pack
        # Empty slots repeat the last pair, so that no text is fully masked.
        slots = np.pad(step.pairs, (0, slot_count - len(step.pairs)), "edge").reshape(shape)
        is_filled = np.arange(slot_count).reshape(shape) < len(step.pairs)
        is_labelled = is_filled & self._is_labelled[slots]
        pairs = select_rows(dataset.pairs, slots)
        questions = select_rows(dataset.questions, pairs.example)
        windows = select_rows(dataset.windows, pairs.window)

        distinct = [np.unique(pack, return_inverse=True) for pack in pairs.window]
        required_count = max(len(indices) for indices, _ in distinct)
        window_count = min(self._count_window_slots(required_count, capacity), slots_per_pack)
        pack_windows = select_rows(
            dataset.windows, np.array([np.resize(indices, window_count) for indices, _ in distinct])
        )
        x = {
            "context": _gather_padded(dataset.features, pack_windows, bucket.context),
            "question": _gather_padded(dataset.features, questions, bucket.question),
            "context_index": np.array([inverse for _, inverse in distinct], "int32"),
            "example_index": np.where(is_filled, pairs.example, -1),
            "window_offset": windows.offset.astype("int32"),
        }
        words = _gather_padded({"ids": dataset.word_ids}, windows, bucket.context)
        y = {
            "spans": dataset.spans[slots] * is_labelled[..., None, None],
            "word_ids": words["ids"] * words["padding_mask"],
        }
        if dataset.soft_targets:
            y |= select_rows(dataset.soft_targets, slots)._asdict()
        # The loss is a mean over slots, which include those that only pad a replica's pack.
        sample_weight = is_labelled * self._sample_weight * slot_count / capacity.questions
        return x, y, sample_weight.astype("float32")

    def _count_window_slots(self, required_count: int, capacity: BatchCapacity) -> int:
        """Doubles a pack's fraction of the window slots as required, so that few shapes occur."""
        count = math.ceil(capacity.windows / self.replicas) + 1
        while count < required_count:
            count *= 2
        return min(count, capacity.windows)


def choose_buckets(
    context_lengths: np.ndarray, question_lengths: np.ndarray, max_buckets: int = MAX_BUCKETS
) -> list[Bucket]:
    """Returns increasing shapes that need little padding. More data gets more of them."""
    count = min(math.ceil(math.sqrt(len(context_lengths) / _PAIRS_FOR_ONE_BUCKET)), max_buckets)
    rounded = -(-context_lengths // _LENGTH_STEP) * _LENGTH_STEP
    # The longest window may already be at the token encoder's `max_length`.
    lengths, sizes = np.unique(rounded.clip(max=context_lengths.max()), return_counts=True)
    while len(lengths) > count:
        cheapest = np.argmin(sizes[:-1] * np.diff(lengths))
        sizes[cheapest + 1] += sizes[cheapest]
        lengths, sizes = np.delete(lengths, cheapest), np.delete(sizes, cheapest)
    # A rare long question moves to a later bucket, so that the others are not padded to it.
    quantiles = np.linspace(0.97, 1, len(lengths) + 1)[1:]
    questions = np.quantile(question_lengths, quantiles, method="higher").clip(min=1)
    return [Bucket(int(c), int(q)) for c, q in zip(lengths, questions, strict=True)]


def _gather_padded(
    columns: dict[str, np.ndarray], texts: TokenRanges | WindowRanges, padded_length: int
) -> dict[str, np.ndarray]:
    """The NumPy form of `keras_qa.text.gather_padded`, for training without TensorFlow."""
    positions = np.arange(padded_length)
    mask = positions < texts.length[..., None]
    index = (texts.start[..., None] + positions) * mask
    rows = {name: values[index] for name, values in columns.items()} | {"padding_mask": mask}
    return {name: values.astype("int32") for name, values in rows.items()}


def _shuffle_equal_sizes(groups: list[list[int]], rng: np.random.Generator) -> list[list[int]]:
    """Shuffles groups among those of the same size, which keeps the number of batches."""
    sizes = np.array([len(group) for group in groups])
    order = np.empty(len(groups), int)
    order[np.argsort(sizes, kind="stable")] = np.lexsort((rng.random(len(sizes)), sizes))
    return [groups[i] for i in order]
