from typing import Any, Literal

from keras import ops

from .base import (
    Layer,
    build_layer,
    compute_attention_spec,
    register,
    require_choice,
    require_positive,
    require_same_feature_dim,
)
from .coattention import CoattentionLayer
from .ops import zero_padding
from .ops.types import Shape, Tensor
from .recurrent import Cell, Recurrent

Reads = Literal["summaries", "encodings"]


@register
class DeepCoattention(Layer):
    """Stacked coattention with residual connections (Xiong et al. 2018, section 2.1).

    The question first passes a tanh projection. Each further layer runs one bidirectional
    recurrent layer over both texts' summaries, and attends again. With one layer this is DCN's
    coattention.

    Args:
        num_layers: How many coattention layers there are.
        sentinel: Whether the first has sentinels. The others have none.
        cell: The cell of the recurrent layers.
        reads: What a further layer reads: the `"summaries"` of the one before, as in the paper,
            or its `"encodings"`.
        project_every_question: Whether further layers project the question too.
        coattention_context: False leaves out `C^D`, which makes this plain attention.
        dropout: The dropout rate on the inputs of the recurrent layers.

    Call arguments:
        document: `(batch, document_len, features)`. With several layers, `features` must be even.
        question: `(batch, question_len, features)`.
        affinity_bias: Added to the first affinity, `(batch, document_len, question_len)`. Optional.
        document_mask: `(batch, document_len)`.
        question_mask: `(batch, question_len)`.
        return_attention_weights: Whether to return the weights below too.

    Returns:
        Every layer's encoding of the document, then every summary, then every coattention
        context, concatenated: `(batch, document_len, 3 * num_layers * features)`. With
        `return_attention_weights`, also the first layer's `A^D`,
        `(batch, question_len, document_len)`.

    >>> tuple(DeepCoattention()(ops.ones((2, 9, 8)), ops.ones((2, 4, 8))).shape)
    (2, 9, 48)
    """

    def __init__(
        self,
        num_layers: int = 2,
        sentinel: bool = True,
        cell: Cell = "lstm",
        reads: Reads = "summaries",
        project_every_question: bool = False,
        coattention_context: bool = True,
        dropout: float = 0.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(num_layers=num_layers)
        require_choice("reads", reads, Reads)
        self.num_layers = num_layers
        self.sentinel = sentinel
        self.cell = cell
        self.reads = reads
        self.project_every_question = project_every_question
        self.coattention_context = coattention_context
        self.dropout = dropout

    def build(self, document_shape: Shape, question_shape: Shape) -> None:
        feature_dim = require_same_feature_dim(document=document_shape, question=question_shape)
        if self.num_layers > 1 and feature_dim % 2:
            raise ValueError(
                "`num_layers > 1` needs an even feature dimension. "
                f"Received: num_layers={self.num_layers}, feature_dim={feature_dim}"
            )
        shape, dtype = (None, None, feature_dim), self.dtype_policy
        self.projections = [
            self.add_dense(feature_dim, feature_dim, f"projection_{i}", activation="tanh")
            for i in range(self.num_layers if self.project_every_question else 1)
        ]
        self.encoders = [
            Recurrent(
                feature_dim // 2, True, self.cell, self.dropout, dtype=dtype, name=f"encoder_{i}"
            )
            for i in range(1, self.num_layers)
        ]
        self.coattentions = [
            CoattentionLayer(self.sentinel and i == 0, dtype=dtype, name=f"coattention_{i}")
            for i in range(self.num_layers)
        ]
        for encoder in self.encoders:
            build_layer(encoder, shape)
        for coattention in self.coattentions:
            build_layer(coattention, shape, shape)

    def call(
        self,
        document: Tensor,
        question: Tensor,
        affinity_bias: Tensor | None = None,
        document_mask: Tensor | None = None,
        question_mask: Tensor | None = None,
        training: bool = False,
        return_attention_weights: bool = False,
    ) -> Tensor:
        encodings, summaries, contexts, attention = [], [], [], []
        for i, coattention in enumerate(self.coattentions):
            if i > 0:
                document = self.encoders[i - 1](document, mask=document_mask, training=training)
                question = self.encoders[i - 1](question, mask=question_mask, training=training)
            if i < len(self.projections):
                question = self.projections[i](question)
            document_summary, question_summary, context, *weights = coattention(
                document,
                question,
                affinity_bias=None if i else affinity_bias,
                document_mask=document_mask,
                question_mask=question_mask,
                return_attention_weights=return_attention_weights,
            )
            attention += weights[1:]
            encodings.append(zero_padding(document, document_mask))
            summaries.append(document_summary)
            contexts += [context] if self.coattention_context else []
            if self.reads == "summaries":
                document, question = document_summary, question_summary
        joined = ops.concatenate([*encodings, *summaries, *contexts], axis=-1)
        return (joined, attention[0]) if return_attention_weights else joined

    def compute_output_shape(self, document_shape: Shape, question_shape: Shape) -> Shape:
        parts = self.num_layers * (2 + self.coattention_context)
        return (*document_shape[:-1], parts * document_shape[-1])

    def compute_output_spec(
        self, document: Tensor, question: Tensor, *_: Any, **kwargs: Any
    ) -> Any:
        return compute_attention_spec(self, document, question, kwargs)
