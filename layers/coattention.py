from typing import Any

import keras
from keras import ops

from .base import Layer, register, require_same_feature_dim
from .ops import coattend, dot_similarity, zero_padding
from .ops.types import Shape, Tensor


@register
class CoattentionLayer(Layer):
    """Attention from a document to a question and back (Xiong et al. 2017, section 2.2).

    With the affinity `A = D Q^T`, `A^Q = softmax(A)` and `A^D = softmax(A^T)`, it computes
    `S^D = A^Q Q`, `S^Q = A^D D` and `C^D = A^Q S^Q`.

    Args:
        sentinel: Whether each text gets one trainable extra row, so that a token can attend to
            nothing.
        sentinel_initializer: The initializer of the sentinels.
        sentinel_regularizer: The regularizer of the sentinels.
        sentinel_constraint: The constraint on the sentinels.

    Call arguments:
        document: `(batch, document_len, features)`.
        question: `(batch, question_len, features)`.
        affinity_bias: Added to the affinity, `(batch, document_len, question_len)`. Optional.
        document_mask: `(batch, document_len)`.
        question_mask: `(batch, question_len)`.
        return_attention_weights: Whether to return `A^Q` and `A^D` too.

    Returns:
        `document_summary` (`S^D`) and `coattention_context` (`C^D`), shaped like `document`, on
        either side of `question_summary` (`S^Q`), shaped like `question`. Padded rows are zero.
        With `return_attention_weights`, also `A^Q` `(batch, document_len, question_len)` and `A^D`
        `(batch, question_len, document_len)`. A row sums to 1 minus the sentinel's weight.

    >>> outputs = CoattentionLayer()(ops.ones((2, 9, 8)), ops.ones((2, 4, 8)))
    >>> [tuple(output.shape) for output in outputs]
    [(2, 9, 8), (2, 4, 8), (2, 9, 8)]
    """

    def __init__(
        self,
        sentinel: bool = True,
        sentinel_initializer: Any = "zeros",
        sentinel_regularizer: Any = None,
        sentinel_constraint: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.sentinel = sentinel
        self.sentinel_initializer = sentinel_initializer
        self.sentinel_regularizer = sentinel_regularizer
        self.sentinel_constraint = sentinel_constraint
        self.masked = _ApplyMask(dtype=self.dtype_policy, name="masked")

    def build(self, document_shape: Shape, question_shape: Shape) -> None:
        feature_dim = require_same_feature_dim(document=document_shape, question=question_shape)
        if self.sentinel:
            self.document_sentinel, self.question_sentinel = (
                self.add_weight(
                    shape=(feature_dim,),
                    name=f"{text}_sentinel",
                    **self.get_weight_options("sentinel_"),
                )
                for text in ("document", "question")
            )

    def call(
        self,
        document: Tensor,
        question: Tensor,
        affinity_bias: Tensor | None = None,
        document_mask: Tensor | None = None,
        question_mask: Tensor | None = None,
        return_attention_weights: bool = False,
    ) -> tuple[Tensor, ...]:
        keys, key_mask = zero_padding(question, question_mask), question_mask
        if self.sentinel:
            keys, key_mask = _prepend_sentinel(keys, key_mask, self.question_sentinel)
        else:  # an empty document would have all the weight on its padding
            document = zero_padding(document, document_mask)
        extra = int(self.sentinel)
        affinity = dot_similarity(document, keys)  # (batch, document_len, extra + question_len)
        if document_mask is not None:
            affinity = ops.where(ops.expand_dims(document_mask, -1), affinity, 0)
        if affinity_bias is not None:
            affinity = affinity + ops.pad(affinity_bias, [(0, 0), (0, 0), (extra, 0)])

        sentinel = self.document_sentinel.value if self.sentinel else None
        document_summary, question_summary, context, over_question, over_document = coattend(
            affinity, document, keys, document_mask, key_mask, sentinel
        )
        question_summary = self.masked(question_summary[:, extra:], mask=question_mask)
        if not return_attention_weights:
            return document_summary, question_summary, context
        over_document = self.masked(over_document[:, extra:], mask=question_mask)
        weights = over_question[:, :, extra:], over_document
        return document_summary, question_summary, context, *weights

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor | None) -> list[Tensor | None]:
        # Keras shows this method the document's mask only. `call` attaches the question's.
        return [previous_mask, None, previous_mask, previous_mask, None]

    def compute_output_spec(
        self, document: Tensor, question: Tensor, *_: Any, **kwargs: Any
    ) -> tuple[Tensor, ...]:
        shapes = [document.shape, question.shape, document.shape]
        if kwargs.get("return_attention_weights"):
            (batch, document_len, _width), question_len = document.shape, question.shape[1]
            shapes += [(batch, document_len, question_len), (batch, question_len, document_len)]
        return tuple(keras.KerasTensor(shape, self.compute_dtype) for shape in shapes)


class _ApplyMask(Layer):
    """Zeroes padded rows. As any layer does, it also attaches `mask` to its output."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.built = True

    def call(self, x: Tensor, mask: Tensor | None = None) -> Tensor:
        return zero_padding(x, mask)


def _prepend_sentinel(x: Tensor, mask: Tensor | None, sentinel: Tensor) -> tuple[Tensor, Tensor]:
    row = ops.broadcast_to(sentinel, (ops.shape(x)[0], 1, x.shape[-1]))
    if mask is not None:
        mask = ops.pad(ops.cast(mask, "int32"), [(0, 0), (1, 0)], constant_values=1)
    return ops.concatenate([row, x], axis=1), mask
