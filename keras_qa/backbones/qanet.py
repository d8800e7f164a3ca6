"""QANet (Yu et al. 2018)."""

from typing import Any

import keras
from keras import ops

from keras_qa.backbones.backbone import Backbone, split_attention
from keras_qa.backbones.token_encoders import TokenEncoder
from keras_qa.layers import (
    ContextQueryAttention,
    CrossAttention,
    EncoderBlock,
    RecurrentBlock,
    SpanHead,
)
from keras_qa.layers.base import Layer, build_layer, register, require_positive
from keras_qa.layers.encoder_block import Convolution, Positions
from keras_qa.layers.match_features import MatchHints
from keras_qa.layers.ops import dropout
from keras_qa.layers.ops.types import EncoderOutput, Shape, Tensor


@register
class EmbeddingEncoder(Layer):
    """Projects token vectors to `hidden_dim`, and runs `block` on them."""

    def __init__(self, hidden_dim: int, block: keras.Layer, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.hidden_dim = hidden_dim
        self.block = block

    def build(self, input_shape: Shape) -> None:
        self.projection = self.add_dense(input_shape[-1], self.hidden_dim, "projection")
        build_layer(self.block, self.compute_output_shape(input_shape))

    def call(self, x: Tensor, mask: Tensor | None = None, training: bool = False) -> Tensor:
        return self.block(self.projection(x), mask=mask, training=training)

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return (*input_shape[:-1], self.hidden_dim)


@register
class QANetReader(Layer):
    """Context-query attention, the model encoder and the span head. See `QANetBackbone`."""

    def __init__(
        self,
        blocks: list[keras.Layer],
        num_passes: int = 3,
        match_hints: bool = False,
        dropout: float = 0.1,
        cross_attention_heads: int = 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.blocks = blocks
        self.num_passes = num_passes
        self.match_hints = match_hints
        self.dropout = dropout
        self.cross_attention_heads = cross_attention_heads
        self.seed_generator = keras.random.SeedGenerator()

    def build(self, context_shape: dict[str, Shape], question_shape: dict[str, Shape]) -> None:
        shape, dtype = context_shape["vectors"], self.dtype_policy
        feature_dim = shape[-1]
        if self.match_hints:
            self.hints = MatchHints(feature_dim, dtype=dtype, name="hints")
            self.hints.build(context_shape, question_shape)
        self.attention = build_layer(
            ContextQueryAttention(dtype=dtype, name="attention"), shape, shape
        )
        self.projection = self.add_dense(4 * feature_dim, feature_dim, "projection", use_bias=False)
        for block in self.blocks:
            build_layer(block, shape)
        joined = (*shape[:-1], 2 * feature_dim)
        self.head = build_layer(SpanHead(dtype=dtype, name="head"), joined, joined)
        if self.cross_attention_heads:
            self.cross_attentions = [
                CrossAttention(self.cross_attention_heads, dtype=dtype, name=f"cross_attention_{i}")
                for i in range(1, len(self.blocks))
            ]
            for layer in self.cross_attentions:
                build_layer(layer, shape, shape)

    def call(
        self,
        context: EncoderOutput,
        question: EncoderOutput,
        training: bool = False,
        return_attention: bool = False,
    ) -> dict[str, Tensor]:
        mask = context["padding_mask"]
        affinity_bias, hints = self.hints(context, question) if self.match_hints else (None, None)
        attended = self.attention(
            context["vectors"],
            question["vectors"],
            affinity_bias=affinity_bias,
            context_mask=mask,
            question_mask=question["padding_mask"],
            return_attention_weights=return_attention,
        )
        attended, extras = split_attention(attended, return_attention)
        x = self.projection(attended)  # (batch, context_len, hidden_dim)
        if hints is not None:
            x = x + hints

        states = [x]
        for _ in range(self.num_passes):
            if training:
                x = dropout(x, self.dropout, self.seed_generator)
            for i, block in enumerate(self.blocks):
                if self.cross_attention_heads and i > 0:
                    x = self.cross_attentions[i - 1](
                        x, question["vectors"], question_mask=question["padding_mask"]
                    )
                x = block(x, mask=mask, training=training)
                states.append(x)
        # With fewer than three passes, the last three blocks replace them.
        step = len(self.blocks) if self.num_passes >= 3 else 1
        m0, m1, m2 = (states[max(len(states) - 1 - back * step, 0)] for back in (2, 1, 0))

        start_logits, end_logits = self.head(
            ops.concatenate([m0, m1], axis=-1),
            ops.concatenate([m0, m2], axis=-1),
            start_features_mask=mask,
        )
        return {"start_logits": start_logits, "end_logits": end_logits, **extras}

    def compute_output_spec(self, context: EncoderOutput, *_: Any, **__: Any) -> dict[str, Tensor]:
        shape = context["padding_mask"].shape
        return {f"{side}_logits": keras.KerasTensor(shape, "float32") for side in ("start", "end")}


@register
class QANetBackbone(Backbone):
    """QANet: convolutions and self-attention in place of recurrence. Defaults are the paper's.

    Args:
        token_encoder: A `WordEncoder`, as in the paper, or any other token encoder.
        hidden_dim: The hidden size of every block.
        num_heads: Attention heads in each block, or 0 for no self-attention.
        embedding_convolutions: Convolutions in the block that encodes each text alone.
        embedding_kernel_size: Their kernel size.
        num_blocks: Blocks in the model encoder.
        num_convolutions: Convolutions in each of them.
        kernel_size: Their kernel size.
        num_passes: How often the model encoder runs, with the same weights. The span head reads
            the last three passes or, if there are fewer, the last three blocks.
        convolution: `"separable"`, `"ordinary"`, or `"none"` to leave convolutions out.
        positions: The paper's `"sinusoid"` position encoding, or a `"distance"` penalty in
            self-attention (ALiBi).
        recurrent_layers: If not 0, that many BiLSTM layers replace each block. This is the
            baseline of the paper's speed comparison.
        match_hints: Whether to add `MatchHints`, which the paper does not have.
        dropout: The dropout rate between layers.
        stochastic_depth: The probability that training skips the last sublayer of a stack.
        cross_attention: Whether a `CrossAttention` to the question, with `num_heads` heads, runs
            before each block of the model encoder but the first. The paper has none.
        intermediate_dim: The hidden size of every block's feed-forward network. Defaults to
            `hidden_dim`.

    Returns:
        `start_logits` and `end_logits`, each `(batch, context_len)`.

    >>> from keras_qa.models import WordPieceEncoder
    >>> backbone = QANetBackbone(WordPieceEncoder(10, 8), hidden_dim=8, num_heads=2, num_blocks=1)
    >>> ones = ops.ones((2, 5), "int32")
    >>> tokens = {"token_ids": ones, "shape_ids": ones, "padding_mask": ones}
    >>> tuple(backbone({"context": tokens, "question": tokens})["start_logits"].shape)
    (2, 5)
    """

    def __init__(
        self,
        token_encoder: TokenEncoder,
        hidden_dim: int = 128,
        num_heads: int = 8,
        embedding_convolutions: int = 4,
        embedding_kernel_size: int = 7,
        num_blocks: int = 7,
        num_convolutions: int = 2,
        kernel_size: int = 5,
        num_passes: int = 3,
        convolution: Convolution = "separable",
        positions: Positions = "sinusoid",
        recurrent_layers: int = 0,
        match_hints: bool = False,
        dropout: float = 0.1,
        stochastic_depth: float = 0.1,
        dtype: Any = None,
        cross_attention: bool = False,
        intermediate_dim: int | None = None,
        **kwargs: Any,
    ) -> None:
        require_positive(hidden_dim=hidden_dim, num_blocks=num_blocks, num_passes=num_passes)
        if cross_attention and (num_heads < 1 or num_blocks < 2):
            raise ValueError(
                "`cross_attention=True` needs `num_heads >= 1` and `num_blocks >= 2`. "
                f"Received: num_heads={num_heads}, num_blocks={num_blocks}"
            )

        def make_block(convolutions: int, size: int, index: int, count: int) -> keras.Layer:
            if recurrent_layers:
                return RecurrentBlock(recurrent_layers, dropout, dtype=dtype, name=f"block_{index}")
            return EncoderBlock(
                num_convolutions=convolutions,
                kernel_size=size,
                num_heads=num_heads,
                convolution=convolution,
                positions=positions,
                dropout=dropout,
                stochastic_depth=stochastic_depth,
                block_index=index,
                num_blocks=count,
                intermediate_dim=intermediate_dim,
                dtype=dtype,
                name=f"block_{index}",
            )

        text_layer = EmbeddingEncoder(
            hidden_dim,
            make_block(embedding_convolutions, embedding_kernel_size, 0, 1),
            dtype=dtype,
            name="embedding_encoder",
        )
        blocks = [
            make_block(num_convolutions, kernel_size, i, num_blocks) for i in range(num_blocks)
        ]
        reader = QANetReader(
            blocks,
            num_passes,
            match_hints,
            dropout,
            cross_attention_heads=num_heads if cross_attention else 0,
            dtype=dtype,
            name="reader",
        )
        super().__init__(token_encoder, reader, text_layer, dtype=dtype, **kwargs)

        self.hidden_dim = hidden_dim
        self.num_heads = num_heads
        self.embedding_convolutions = embedding_convolutions
        self.embedding_kernel_size = embedding_kernel_size
        self.num_blocks = num_blocks
        self.num_convolutions = num_convolutions
        self.kernel_size = kernel_size
        self.num_passes = num_passes
        self.convolution = convolution
        self.recurrent_layers = recurrent_layers
        self.positions = positions
        self.match_hints = match_hints
        self.dropout = dropout
        self.stochastic_depth = stochastic_depth
        self.cross_attention = cross_attention
        self.intermediate_dim = intermediate_dim
