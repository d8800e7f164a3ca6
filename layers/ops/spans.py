"""Searching for spans and scoring them. A span is `(start, end)` in tokens, end included."""

from keras import ops

from .execution import supports_symbolic_tensors
from .indexing import argmax
from .masking import MASKED_LOGIT
from .types import Tensor


@supports_symbolic_tensors
def best_spans(
    start_logits: Tensor, end_logits: Tensor, max_length: int, top_k: Tensor = 1
) -> tuple[Tensor, Tensor]:
    """Finds the spans with the largest `start_logit + end_logit` that do not overlap.

    Each span is the best that avoids the ones before it, so a smaller `top_k` gives a prefix.

    Args:
        start_logits: Masked float32 `(batch, length)`, as is `end_logits`.
        max_length: The most tokens in a span.
        top_k: How many spans to find. On TensorFlow it may be a tensor.

    Returns:
        Spans `(batch, top_k, 2)` and their summed logits `(batch, top_k)`. Where no span is
        left, the sum is below `MASKED_LOGIT / 2` and the span is arbitrary.

    >>> spans, _ = best_spans(ops.array([[0.0, 1.0, 3.0]]), ops.array([[0.0, 5.0, 1.0]]), 2)
    >>> ops.convert_to_numpy(spans).tolist()
    [[[1, 1]]]
    """
    batch, length = ops.shape(start_logits)
    positions = ops.arange(length, dtype="int32")

    def find_best_span(max_span_lengths: Tensor) -> tuple[Tensor, Tensor]:
        """`max_span_lengths` is the token limit of a span from each start, `(batch, length)`."""
        sums = start_logits + _best_end_logits(end_logits, max_span_lengths, max_length)
        start = argmax(sums)[:, None]
        limit = start + ops.take_along_axis(max_span_lengths, start, axis=1)
        reachable = ops.logical_and(positions >= start, positions < limit)
        end = argmax(ops.where(reachable, end_logits, 2 * MASKED_LOGIT))[:, None]
        return ops.stack([start, end], axis=-1), ops.max(sums, axis=1, keepdims=True)

    def add_next(rank: Tensor, state: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
        max_span_lengths, last, spans, sums = state
        start, end = ops.unstack(last, axis=-1)
        max_span_lengths = ops.where(
            positions <= end, ops.minimum(max_span_lengths, start - positions), max_span_lengths
        )
        span, total = find_best_span(max_span_lengths)
        slot = ops.arange(top_k, dtype="int32") == rank
        return (
            max_span_lengths,
            span,
            ops.where(slot[:, None], span, spans),
            ops.where(slot, total, sums),
        )

    max_span_lengths = ops.broadcast_to(
        ops.minimum(length - positions, max_length), (batch, length)
    )
    span, total = find_best_span(max_span_lengths)
    if isinstance(top_k, int) and top_k == 1:
        return span, total
    state = (
        max_span_lengths,
        span,
        ops.repeat(span, top_k, axis=1),
        ops.repeat(total, top_k, axis=1),
    )
    return ops.fori_loop(1, top_k, add_next, state)[2:]


def _best_end_logits(end_logits: Tensor, max_span_lengths: Tensor, max_length: int) -> Tensor:
    """The largest end logit within each start's length limit. Each pass doubles the window."""
    best, window_size = ops.where(max_span_lengths > 0, end_logits, MASKED_LOGIT), 1
    while window_size < max_length:
        step = min(window_size, max_length - window_size)
        ahead = ops.pad(best, [(0, 0), (0, step)])[:, step:]
        best, window_size = (
            ops.where(max_span_lengths > step, ops.maximum(best, ahead), best),
            window_size + step,
        )
    return best


@supports_symbolic_tensors
def span_f1(word_ids: Tensor, predicted: Tensor, gold: Tensor) -> Tensor:
    """F1 between the words of two spans, compared as multisets.

    Args:
        word_ids: `(batch, length)`. Equal words have equal ids, and 0 marks a token that does
            not count, such as punctuation or the later pieces of a word.
        predicted: Spans `(batch, 2)`.
        gold: Spans `(batch, 2)`.

    Returns:
        `(batch,)` in [0, 1]. A reversed span, or one with no words, scores 0.

    >>> float(span_f1(ops.array([[7, 8, 0, 9]]), ops.array([[0, 0]]), ops.array([[0, 3]]))[0])
    0.5
    """
    positions = ops.arange(ops.shape(word_ids)[1], dtype="int32")

    def mask_words(span: Tensor) -> Tensor:
        span = ops.cast(span, "int32")
        inside = ops.logical_and(positions >= span[:, :1], positions <= span[:, 1:])
        return ops.cast(ops.logical_and(inside, word_ids != 0), "float32")

    members = ops.stack([mask_words(predicted), mask_words(gold)], axis=-1)  # (batch, length, 2)
    same_word = ops.cast(ops.expand_dims(word_ids, 2) == ops.expand_dims(word_ids, 1), "float32")
    in_predicted, in_gold = ops.unstack(ops.matmul(same_word, members), axis=-1)
    # A word that the prediction contains n times is visited n times, so each visit counts 1 / n.
    credit = ops.minimum(in_predicted, in_gold) / ops.maximum(in_predicted, 1.0)
    common = ops.sum(members[:, :, 0] * credit, axis=1)
    return 2 * common / ops.maximum(ops.sum(members, axis=(1, 2)), 1.0)
