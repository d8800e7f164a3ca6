"""From a reader's logits to ranked spans with probabilities."""

from typing import NamedTuple

from keras import ops

from keras_qa.layers.ops import MASKED_LOGIT, best_spans
from keras_qa.layers.ops.types import Tensor


class DecodedSpans(NamedTuple):
    """The best spans of each row, with uncalibrated scores.

    Attributes:
        spans: `(batch, top_k, 2)`, in tokens, end included.
        log_scores: The log of the start's probability times the end's, `(batch, top_k)`.
        found: False where there was no further span, `(batch, top_k)`.
        no_answer_score: The probability that the context contains no answer, `(batch,)`.
    """

    spans: Tensor
    log_scores: Tensor
    found: Tensor
    no_answer_score: Tensor


class RankedSpans(NamedTuple):
    """The final answers of each row, best first.

    Attributes:
        spans: `(batch, top_k, 2)`, in tokens, end included. The empty answer is `(-1, -1)`.
        scores: Calibrated probabilities, and 0 where `found` is false, `(batch, top_k)`.
        found: False where there was no further answer, `(batch, top_k)`.
        no_answer_score: The probability that the context contains no answer, `(batch,)`.
    """

    spans: Tensor
    scores: Tensor
    found: Tensor
    no_answer_score: Tensor


def stack_logits(outputs: dict[str, Tensor]) -> Tensor:
    """Returns a reader's logits as float32 `(batch, iterations, 2, length)`."""
    logits = ops.stack([outputs["start_logits"], outputs["end_logits"]], axis=-2)
    return ops.cast(logits[:, None] if len(logits.shape) == 3 else logits, "float32")


def append_no_answer_logit(logits: Tensor) -> Tensor:
    """Adds a last position, which stands for "no answer".

    Its logit is always 0. That makes the other logits comparable across contexts, and it needs
    no output from the reader.
    """
    return ops.pad(logits, [(0, 0)] * (len(logits.shape) - 1) + [(0, 1)])


def compute_log_normalizers(logits: Tensor, supports_no_answer: bool) -> Tensor:
    """Returns the log of the softmax denominator over the last axis of masked `logits`."""
    return ops.logsumexp(append_no_answer_logit(logits) if supports_no_answer else logits, axis=-1)


def decode_spans(
    logits: Tensor, supports_no_answer: bool, max_length: int, top_k: Tensor = 1
) -> DecodedSpans:
    """Ranks the spans of masked `logits` `(batch, 2, length)`."""
    spans, sums = best_spans(logits[:, 0], logits[:, 1], max_length, top_k)
    log_total = ops.sum(compute_log_normalizers(logits, supports_no_answer), axis=-1)
    found = sums > MASKED_LOGIT / 2
    log_scores = ops.where(found, ops.minimum(sums - log_total[:, None], 0.0), MASKED_LOGIT)
    # The geometric mean of what the start and the end give to "no answer".
    no_answer_score = ops.exp(-log_total / 2) if supports_no_answer else ops.zeros_like(log_total)
    return DecodedSpans(spans, log_scores, found, no_answer_score)


def rank_spans(
    logits: Tensor,
    supports_no_answer: bool,
    max_length: int,
    top_k: Tensor,
    threshold: Tensor,
    slope: Tensor,
    intercept: Tensor,
) -> RankedSpans:
    """Returns the answers for masked `logits` `(batch, 2, length)`.

    The empty answer ranks first where the no-answer score exceeds `threshold`. `slope` and
    `intercept` are the Platt scaling of the scores, which is computed in their dtype.
    """
    spans, log_scores, found, no_answer_score = decode_spans(
        logits, supports_no_answer, max_length, top_k
    )
    log_scores = ops.cast(log_scores, slope.dtype)
    log_odds = log_scores - ops.log(1 + 1e-7 - ops.exp(log_scores))
    scores = ops.where(found, ops.cast(ops.sigmoid(slope * log_odds + intercept), "float32"), 0.0)

    empty_score = ops.expand_dims(no_answer_score, 1)
    is_no_answer = empty_score > ops.cast(threshold, "float32")

    def insert_empty_answer(values: Tensor, first: Tensor, condition: Tensor) -> Tensor:
        return ops.where(condition, ops.concatenate([first, values[:, :-1]], axis=1), values)

    scores = ops.where(is_no_answer, ops.minimum(scores, empty_score), scores)
    return RankedSpans(
        insert_empty_answer(spans, ops.minimum(spans[:, :1], -1), ops.expand_dims(is_no_answer, 2)),
        insert_empty_answer(scores, empty_score, is_no_answer),
        insert_empty_answer(found, is_no_answer, is_no_answer),
        no_answer_score,
    )
