"""Attention in both directions over one affinity matrix."""

from keras import ops

from .execution import supports_symbolic_tensors
from .masking import mask_logits, masked_softmax, zero_padding
from .types import Tensor


@supports_symbolic_tensors
def coattend(
    affinity: Tensor,
    context: Tensor,
    question: Tensor,
    context_mask: Tensor | None = None,
    question_mask: Tensor | None = None,
    context_sentinel: Tensor | None = None,
) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]:
    """Summarises each text for the other (DCN, section 2.2; QANet, section 2.2).

    Args:
        affinity: `(batch, context_len, question_len)`.
        context: `(batch, context_len, features)`, zero at padding unless it has a sentinel.
        question: `(batch, question_len, features)`, zero at padding.
        context_mask: `(batch, context_len)`.
        question_mask: `(batch, question_len)`.
        context_sentinel: An extra context row for the question to attend to, `(features,)`. Its
            affinity is a dot product. Concatenating it to `context` would copy the longer text.

    Returns:
        `context_summary`: the question as each context token sees it, shaped like `context`.
        `question_summary`: the context as each question token sees it, shaped like `question`.
        `coattention_context`: `question_summary` carried back, shaped like `context`.
        `over_question`: attention weights `(batch, context_len, question_len)`.
        `over_context`: attention weights `(batch, question_len, context_len)`.
        Rows are zero at the context's padding, and finite but arbitrary at the question's.

    >>> context, question = ops.array([[[1.0], [3.0]]]), ops.array([[[5.0], [7.0]]])
    >>> float(coattend(ops.zeros((1, 2, 2)), context, question)[1][0, 0, 0])
    2.0
    """
    over_question = zero_padding(masked_softmax(affinity, question_mask), context_mask)
    if question_mask is not None:
        # An empty question would otherwise spread its weight over padding.
        over_question = over_question * ops.expand_dims(ops.cast(question_mask, affinity.dtype), 1)
    logits = ops.swapaxes(affinity, -1, -2)  # (batch, question_len, context_len)
    if context_sentinel is None:
        over_context = masked_softmax(logits, context_mask)
        question_summary = ops.matmul(over_context, context)
    else:
        logits = mask_logits(
            logits, None if context_mask is None else ops.expand_dims(context_mask, 1)
        )
        own_logits = ops.cast(ops.sum(question * context_sentinel, -1, keepdims=True), "float32")
        weights = ops.cast(ops.softmax(ops.concatenate([own_logits, logits], -1)), affinity.dtype)
        own_weight, over_context = weights[:, :, :1], weights[:, :, 1:]
        question_summary = ops.matmul(over_context, context) + own_weight * context_sentinel
    context_summary = ops.matmul(over_question, question)
    coattention_context = ops.matmul(over_question, question_summary)
    return context_summary, question_summary, coattention_context, over_question, over_context
