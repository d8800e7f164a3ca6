"""The lower layers of a pretrained transformer, as a token encoder."""

from pathlib import Path
from typing import Any, Self

import keras
from keras import ops

from keras_qa.backbones.token_encoders import TokenEncoder
from keras_qa.layers import LayerNorm, TransformerBlock
from keras_qa.layers.base import build_layer, register, require_positive
from keras_qa.layers.ops.types import Shape, Tensor
from keras_qa.pretrained.bert_checkpoint import BertCheckpoint

_MODEL_TYPES = ("bert", "distilbert")
_LORA_WEIGHT_NAMES = ("lora_kernel_a", "lora_kernel_b")


@register
class ContextualEncoder(TokenEncoder):
    """The first layers of a BERT-family model, run on one text. See `from_checkpoint`.

    It reads a `WordPieceTokenizer`'s features, and puts `[CLS]` and `[SEP]` around them itself.
    A learned vector for each of the `shape_ids` is added to the result.

    Args:
        vocabulary_size: The tokenizer's `vocabulary_size`.
        embedding_dim: The hidden size.
        num_layers: How many `TransformerBlock`s there are.
        num_heads: The number of attention heads.
        intermediate_dim: The hidden size of each feed-forward network.
        epsilon: Added to the variance in the layer norms.
        max_length: The maximum number of tokens in a text.
        freeze_table: Whether the embedding matrix is frozen.
        freeze_layers: Whether the transformer layers are frozen.
        dropout: The dropout rate on the result.
        layer_dropout: The dropout rate inside the transformer.
        seed: The random seed of the dropout on the result.
        line_breaks: Whether a learned vector is added to the embedding of each token whose
            `follows_line_break` feature is 1.

    >>> ones = ops.ones((1, 3), "int32")
    >>> encoder = ContextualEncoder(10, 8, num_layers=1, num_heads=2, intermediate_dim=16)
    >>> tokens = {"token_ids": ones, "shape_ids": ones, "padding_mask": ones}
    >>> tuple(encoder(tokens)["vectors"].shape)
    (1, 3, 8)
    """

    table_name = "pretrained_embeddings"

    def __init__(
        self,
        vocabulary_size: int,
        embedding_dim: int = 384,
        num_layers: int = 3,
        num_heads: int = 12,
        intermediate_dim: int = 1536,
        epsilon: float = 1e-12,
        max_length: int = 510,
        freeze_table: bool = True,
        freeze_layers: bool = False,
        dropout: float = 0.1,
        layer_dropout: float = 0.0,
        seed: int | None = None,
        line_breaks: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(
            vocabulary_size, embedding_dim, freeze_table, dropout, seed, line_breaks, **kwargs
        )
        require_positive(num_layers=num_layers, max_length=max_length)
        self.num_layers = num_layers
        self.num_heads = num_heads
        self.intermediate_dim = intermediate_dim
        self.epsilon = epsilon
        self.max_length = max_length
        self.freeze_layers = freeze_layers
        self.layer_dropout = layer_dropout

    @classmethod
    def from_checkpoint(cls, source: str | Path, num_layers: int = 3, **kwargs: Any) -> Self:
        """Loads the first `num_layers` of a BERT or DistilBERT model, MiniLM among them.

        Args:
            source: A name on the Hugging Face hub, or a directory with `model.safetensors`,
                `config.json` and the tokenizer's files.
            num_layers: How many layers to keep.
            **kwargs: Constructor arguments other than sizes.
        """
        checkpoint = BertCheckpoint(source)
        config = checkpoint.config
        model_type, activation = config.get("model_type"), config.get("hidden_act")
        positions = config.get("position_embedding_type", "absolute")
        if model_type not in _MODEL_TYPES or activation != "gelu" or positions != "absolute":
            raise ValueError(
                f"{source} must be one of {_MODEL_TYPES}, with gelu and absolute "
                f"positions. Received: {model_type}, with {activation} and {positions} positions"
            )
        if num_layers > config["num_hidden_layers"]:
            raise ValueError(
                f"{source} has {config['num_hidden_layers']} layers. "
                f"Received: num_layers={num_layers}"
            )
        encoder = cls(
            vocabulary_size=config["vocab_size"],
            embedding_dim=config["hidden_size"],
            num_layers=num_layers,
            num_heads=config["num_attention_heads"],
            intermediate_dim=config["intermediate_size"],
            epsilon=config.get("layer_norm_eps", 1e-12),
            max_length=checkpoint.max_length,
            **kwargs,
        )
        encoder._load(checkpoint)
        return encoder

    @property
    def feature_shapes(self) -> dict[str, Shape]:
        return super().feature_shapes | {"shape_ids": (None, None)}

    @property
    def pretrained_variables(self) -> list[keras.Variable]:
        weights = [weight for layer in (self.norm, *self.blocks) for weight in layer.weights]
        return [self.embeddings, *(w for w in weights if w.name not in _LORA_WEIGHT_NAMES)]

    def build(self, tokens_shape: Any) -> None:
        feature_dim, dtype = self.embedding_dim, self.dtype_policy
        shape = (None, None, feature_dim)
        self.shape_embeddings = self.add_weight(
            shape=(4, feature_dim), initializer="zeros", name="shape_embeddings"
        )
        super().build(tokens_shape)
        self.marker_embeddings, self.position_embeddings = (
            self.add_weight(
                shape=(count, feature_dim),
                initializer=keras.initializers.RandomNormal(stddev=0.1),
                # Long texts are rare in training, so late positions would be undertrained.
                trainable=False,
                name=f"{name}_embeddings",
            )
            for name, count in (("marker", 2), ("position", self.max_length + 2))
        )
        self.norm = build_layer(LayerNorm(self.epsilon, name="pretrained_norm", dtype=dtype), shape)
        sizes = self.num_heads, self.intermediate_dim, self.epsilon, self.layer_dropout
        self.blocks = [
            build_layer(TransformerBlock(*sizes, name=f"pretrained_block_{i}", dtype=dtype), shape)
            for i in range(self.num_layers)
        ]
        for layer in (self.norm, *self.blocks):
            layer.trainable = not self.freeze_layers

    def embed(self, rows: Tensor, tokens: dict[str, Tensor], training: bool) -> Tensor:
        mask = ops.cast(tokens["padding_mask"], "int32")
        length = ops.sum(mask, axis=1, keepdims=True)
        # Order enters only through position embeddings, so [SEP] can precede the padded tokens.
        positions = ops.concatenate([0 * length, length + 1, ops.cumsum(mask, axis=1)], axis=1)
        markers = ops.tile(self.marker_embeddings[None], (ops.shape(rows)[0], 1, 1))
        x = ops.concatenate([markers, rows], axis=1)
        x = self.norm(x + ops.take(self.position_embeddings, positions, axis=0))
        mask = ops.pad(mask, [(0, 0), (2, 0)], constant_values=1) > 0
        for block in self.blocks:
            x = block(x, mask=mask, training=training)
        return x[:, 2:] + ops.take(self.shape_embeddings, tokens["shape_ids"], axis=0)

    def _load(self, checkpoint: BertCheckpoint) -> None:
        embeddings = checkpoint["embeddings.word_embeddings.weight"]
        positions = checkpoint["embeddings.position_embeddings.weight"]
        if (segments := "embeddings.token_type_embeddings.weight") in checkpoint:
            positions += checkpoint[segments][0]
        # Moving the mean to the positions changes no sum, and makes cosines more discriminative.
        mean = embeddings.mean(axis=0)
        self.load_embeddings(embeddings - mean)
        self.position_embeddings.assign(positions + mean)
        pieces = checkpoint.vocabulary
        self.marker_embeddings.assign(
            embeddings[[pieces.index("[CLS]"), pieces.index("[SEP]")]] - mean
        )

        layers = {"embeddings.LayerNorm": self.norm}
        for i, block in enumerate(self.blocks):
            sublayers = {
                "attention.self.query": block.attention.query_dense,
                "attention.self.key": block.attention.key_dense,
                "attention.self.value": block.attention.value_dense,
                "attention.output.dense": block.attention.output_dense,
                "attention.output.LayerNorm": block.attention_norm,
                "intermediate.dense": block.hidden_dense,
                "output.dense": block.output_dense,
                "output.LayerNorm": block.output_norm,
            }
            layers |= {f"encoder.layer.{i}.{name}": layer for name, layer in sublayers.items()}
        for name, layer in layers.items():
            layer.set_weights([checkpoint[f"{name}.weight"].T, checkpoint[f"{name}.bias"]])
