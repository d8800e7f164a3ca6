"""DCN (Xiong et al. 2017) and DCN+ (Xiong et al. 2018)."""

from typing import Any

from keras import ops

from keras_qa.backbones.backbone import Backbone, split_attention
from keras_qa.backbones.token_encoders import TokenEncoder
from keras_qa.layers import DeepCoattention, DynamicPointer, Recurrent
from keras_qa.layers.base import Layer, build_layer, register, serialize_init_arguments
from keras_qa.layers.deep_coattention import Reads
from keras_qa.layers.dynamic_pointer import Scorer
from keras_qa.layers.match_features import MatchHints
from keras_qa.layers.ops.types import EncoderOutput, Shape, Tensor
from keras_qa.layers.recurrent import Cell


@register
class DCNReader(Layer):
    """Coattention, a recurrent layer that fuses its outputs, and the dynamic pointer."""

    def __init__(
        self,
        coattention: DeepCoattention,
        fusion: Recurrent,
        pointer: DynamicPointer,
        match_hints: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.coattention = coattention
        self.fusion = fusion
        self.pointer = pointer
        self.match_hints = match_hints

    def build(self, context_shape: dict[str, Shape], question_shape: dict[str, Shape]) -> None:
        shapes = context_shape["vectors"], question_shape["vectors"]
        feature_dim = build_layer(self.coattention, *shapes).compute_output_shape(*shapes)[-1]
        if self.match_hints:
            self.hints = MatchHints(self.fusion.units, dtype=self.dtype_policy, name="hints")
            feature_dim += build_layer(self.hints, context_shape, question_shape).units
        build_layer(self.fusion, (None, None, feature_dim))
        build_layer(self.pointer, self.fusion.compute_output_shape((None, None, feature_dim)))

    def call(
        self,
        context: EncoderOutput,
        question: EncoderOutput,
        training: bool = False,
        return_attention: bool = False,
    ) -> dict[str, Tensor]:
        mask = context["padding_mask"]
        affinity_bias, hints = self.hints(context, question) if self.match_hints else (None, None)
        attended = self.coattention(
            context["vectors"],
            question["vectors"],
            affinity_bias=affinity_bias,
            document_mask=mask,
            question_mask=question["padding_mask"],
            return_attention_weights=return_attention,
            training=training,
        )
        attended, extras = split_attention(attended, return_attention)
        if hints is not None:
            attended = ops.concatenate([attended, hints], axis=-1)
        encoding = self.fusion(attended, mask=mask, training=training)  # (batch, context_len, 2h)
        outputs = self.pointer(encoding, mask=mask, return_details=True, training=training)
        return _to_output_dict(*outputs) | extras

    def compute_output_spec(self, context: EncoderOutput, *_: Any, **__: Any) -> dict[str, Tensor]:
        return _to_output_dict(
            *self.pointer.compute_output_spec(context["vectors"], return_details=True)
        )


def _to_output_dict(start_logits: Tensor, end_logits: Tensor, details: Any) -> dict[str, Tensor]:
    return {"start_logits": start_logits, "end_logits": end_logits, **details}


@register
class DCNBackbone(Backbone):
    """The dynamic coattention network. Defaults are the paper's.

    Args:
        token_encoder: Word vectors alone, as in the paper, or any other token encoder.
        hidden_dim: The hidden size of every recurrent direction, maxout and linear layer.
        bidirectional: Whether the layer that encodes each text alone reads both ways.
        num_coattention_layers: The number of stacked coattention layers.
        sentinel: Whether the first coattention layer has sentinels.
        reads: The input of each further coattention layer: the `"summaries"` or the `"encodings"`
            of the previous one.
        project_every_question: Whether further coattention layers project the question too.
        coattention_context: False leaves out the coattention context, giving plain attention.
        pool_size: The number of pieces in each maxout of the pointer.
        num_experts: The number of experts in the first layer of its HMNs, or 0 for a maxout.
        max_iterations: The maximum number of pointer iterations.
        scorer: `"hmn"`, or `"mlp"` for an `MLPScorer`.
        cell: The cell of every recurrent layer, `"lstm"` or `"gru"`.
        match_hints: Whether to add `MatchHints`, which the papers do not have.
        dropout: The dropout rate on the inputs of the encoder's recurrent layers.
        word_dropout: The probability that training zeroes a context token's whole vector.

    Returns:
        `start_logits` and `end_logits`, each `(batch, max_iterations, context_len)`, and the
        details of `DynamicPointer`.

    >>> from keras_qa.models import WordPieceEncoder
    >>> backbone = DCNBackbone(WordPieceEncoder(10, 8), hidden_dim=4, pool_size=2)
    >>> ones = ops.ones((2, 5), "int32")
    >>> tokens = {"token_ids": ones, "shape_ids": ones, "padding_mask": ones}
    >>> tuple(backbone({"context": tokens, "question": tokens})["start_logits"].shape)
    (2, 4, 5)
    """

    def __init__(
        self,
        token_encoder: TokenEncoder,
        hidden_dim: int = 200,
        bidirectional: bool = False,
        num_coattention_layers: int = 1,
        sentinel: bool = True,
        reads: Reads = "summaries",
        project_every_question: bool = False,
        coattention_context: bool = True,
        pool_size: int = 16,
        num_experts: int = 0,
        max_iterations: int = 4,
        scorer: Scorer = "hmn",
        cell: Cell = "lstm",
        match_hints: bool = False,
        dropout: float = 0.3,
        word_dropout: float = 0.0,
        dtype: Any = None,
        **kwargs: Any,
    ) -> None:
        text_layer = Recurrent(hidden_dim, bidirectional, cell, dropout, dtype=dtype, name="text")
        coattention = DeepCoattention(
            num_layers=num_coattention_layers,
            sentinel=sentinel,
            cell=cell,
            reads=reads,
            project_every_question=project_every_question,
            coattention_context=coattention_context,
            dropout=dropout,
            dtype=dtype,
            name="coattention",
        )
        fusion = Recurrent(hidden_dim, True, cell, dropout, dtype=dtype, name="fusion")
        pointer = DynamicPointer(
            hidden_dim,
            pool_size=pool_size,
            max_iterations=max_iterations,
            num_experts=num_experts,
            scorer=scorer,
            cell=cell,
            dtype=dtype,
            name="pointer",
        )
        reader = DCNReader(coattention, fusion, pointer, match_hints, dtype=dtype, name="reader")
        super().__init__(token_encoder, reader, text_layer, word_dropout, dtype, **kwargs)

        self.hidden_dim = hidden_dim
        self.bidirectional = bidirectional
        self.num_coattention_layers = num_coattention_layers
        self.sentinel = sentinel
        self.reads = reads
        self.project_every_question = project_every_question
        self.coattention_context = coattention_context
        self.pool_size = pool_size
        self.num_experts = num_experts
        self.max_iterations = max_iterations
        self.scorer = scorer
        self.cell = cell
        self.match_hints = match_hints
        self.dropout = dropout


@register
class DCNPlusBackbone(DCNBackbone):
    """DCN with a bidirectional encoder, deep residual coattention, experts and word dropout.

    It takes every argument of `DCNBackbone`, and changes four defaults to those of the DCN+
    paper. That paper trains it with `MixedObjective`.

    >>> from keras_qa.models import WordPieceEncoder
    >>> DCNPlusBackbone(WordPieceEncoder(10, 8), hidden_dim=4).num_coattention_layers
    2
    """

    def __init__(
        self,
        token_encoder: TokenEncoder,
        hidden_dim: int = 200,
        *,
        bidirectional: bool = True,
        num_coattention_layers: int = 2,
        num_experts: int = 16,
        word_dropout: float = 0.075,
        **kwargs: Any,
    ) -> None:
        super().__init__(
            token_encoder,
            hidden_dim,
            bidirectional=bidirectional,
            num_coattention_layers=num_coattention_layers,
            num_experts=num_experts,
            word_dropout=word_dropout,
            **kwargs,
        )

    def get_config(self) -> dict[str, Any]:
        return serialize_init_arguments(self, DCNBackbone) | super().get_config()
