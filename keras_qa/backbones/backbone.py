"""The network of every model: an encoder for each text alone, then a reader for both."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, Self

import keras
from keras import ops

from keras_qa import presets
from keras_qa.backbones.preset_loading import build_from_preset_config
from keras_qa.backbones.token_encoders import TokenEncoder
from keras_qa.layers.base import (
    Layer,
    build_layer,
    deserialize_arguments,
    register,
    require_positive,
    serialize_init_arguments,
)
from keras_qa.layers.ops import dropout, unit_rows
from keras_qa.layers.ops.types import Config, EncoderOutput, Shape, Tensor


def split_attention(attended: Any, has_weights: bool) -> tuple[Tensor, dict[str, Tensor]]:
    """Returns an attention layer's output, and a dict with its weights if it returned them."""
    return (attended[0], {"attention": attended[1]}) if has_weights else (attended, {})


@register
class TextEncoder(Layer):
    """A token encoder, followed by the layer that an architecture runs on each text alone.

    Call arguments:
        tokens: The features of `token_encoder`.
        is_context: Whether word dropout applies.

    Returns:
        An `EncoderOutput`.
    """

    def __init__(
        self,
        token_encoder: TokenEncoder,
        text_layer: keras.Layer | None = None,
        word_dropout: float = 0.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.token_encoder = token_encoder
        self.text_layer = text_layer
        self.word_dropout = word_dropout
        self.seed_generator = keras.random.SeedGenerator()

    def build(self, tokens_shape: dict[str, Shape]) -> None:
        build_layer(self.token_encoder, tokens_shape)
        if self.text_layer is not None:
            build_layer(self.text_layer, (None, None, self.token_encoder.output_dim))

    def call(
        self, tokens: dict[str, Tensor], is_context: bool = False, training: bool = False
    ) -> EncoderOutput:
        mask = ops.cast(tokens["padding_mask"], "bool")
        encoding = self.token_encoder(tokens, training=training)
        vectors = encoding["vectors"]
        if training and is_context:
            vectors = dropout(
                vectors, self.word_dropout, self.seed_generator, shared_axes=(2,), rescale=False
            )
        if self.text_layer is not None:
            vectors = self.text_layer(vectors, mask=mask, training=training)
        return encoding | {"vectors": vectors, "padding_mask": mask}

    def restore(self, tokens: dict[str, Tensor], vectors: Tensor) -> EncoderOutput:
        """Returns the `EncoderOutput` of `tokens`, from the `vectors` of an earlier call."""
        return {
            "vectors": vectors,
            "table_rows": unit_rows(self.token_encoder.lookup_embeddings(tokens)),
            "padding_mask": ops.cast(tokens["padding_mask"], "bool"),
        }

    @property
    def output_dim(self) -> int:
        feature_dim = self.token_encoder.output_dim
        if self.text_layer is None:
            return feature_dim
        return self.text_layer.compute_output_shape((None, None, feature_dim))[-1]

    def compute_output_spec(self, tokens: dict[str, Tensor], **_: Any) -> EncoderOutput:
        rows = tokens["padding_mask"].shape
        table_shape = (*rows, self.token_encoder.embedding_dim)
        return {
            "vectors": keras.KerasTensor((*rows, self.output_dim), self.compute_dtype),
            "table_rows": keras.KerasTensor(table_shape, self.compute_dtype),
            "padding_mask": keras.KerasTensor(rows, "bool"),
        }


@register
class Backbone(keras.Model):
    """A functional model from a context and a question to scores for each context token.

    Its input is `{"context": tokens, "question": tokens}`, row `i` with row `i`, where `tokens`
    holds the features of `token_encoder`. Its output is the reader's.

    Args:
        token_encoder: A `WordEncoder`, `WordPieceEncoder` or `ContextualEncoder`.
        reader: A layer called as `reader(context, question)` on two `EncoderOutput`s. It returns a
            dict with `start_logits` and `end_logits`, each `(batch, context_len)`. If it takes
            `return_attention`, `explain` draws the `attention` that it then adds,
            `(batch, question_len, context_len)`.
        text_layer: Called as `text_layer(vectors, mask=mask)` on each text before the reader.
        word_dropout: The probability that training zeroes a context token's whole vector.

    Attributes:
        encoder: Encodes one text, so that a context is encoded once for all of its questions.
        reader: Computes the logits from both encoded texts.
    """

    def __init__(
        self,
        token_encoder: TokenEncoder,
        reader: keras.Layer,
        text_layer: keras.Layer | None = None,
        word_dropout: float = 0.0,
        dtype: Any = None,
        **kwargs: Any,
    ) -> None:
        encoder = TextEncoder(token_encoder, text_layer, word_dropout, dtype=dtype, name="encoder")

        inputs = {
            text: {
                name: keras.Input(shape[1:], dtype="int32", name=f"{text}_{name}")
                for name, shape in token_encoder.feature_shapes.items()
            }
            for text in ("context", "question")
        }
        outputs = reader(encoder(inputs["context"], is_context=True), encoder(inputs["question"]))
        super().__init__(inputs=inputs, outputs=outputs, **kwargs)
        self.dtype_policy = encoder.dtype_policy

        self.encoder = encoder
        self.reader = reader
        self.lora_rank: int | None = None

    @classmethod
    def from_preset(
        cls,
        preset: str | Path = presets.DEFAULT,
        load_weights: bool = True,
        dtype: str = "float32",
        **kwargs: Any,
    ) -> Self:
        """Loads the backbone of a preset, whose class must be this one or a subclass.

        Args:
            preset: A built-in name, a preset directory, or `hf://user/repo`.
            load_weights: False gives the same architecture with random weights.
            dtype: The dtype policy of every layer.
            **kwargs: Replace the stored constructor arguments.
        """
        directory = presets.resolve_preset(preset)
        stored = presets.read_config(directory)["backbone"]
        stored_class = keras.saving.get_registered_object(stored["registered_name"])
        if not (isinstance(stored_class, type) and issubclass(stored_class, cls)):
            raise ValueError(
                f"The backbone in {directory} is a {stored['class_name']}, which is not a "
                f"registered subclass of {cls.__name__}."
            )
        backbone = build_from_preset_config(
            stored_class, stored["config"], directory, dtype, kwargs
        )
        if load_weights:
            presets.load_weights(backbone, directory)
        return backbone

    def enable_lora(self, rank: int, target_layer_names: Collection[str] | None = None) -> None:
        """Adds a trainable low-rank update to dense layers (Hu et al. 2022), and freezes the rest.

        Call it before `compile`. The adapted layers' biases stay trainable. Saving adds each
        update to its kernel, so the file loads as an ordinary backbone.

        Args:
            rank: The rank of the updates.
            target_layer_names: The names of the layers to adapt, such as `["query", "value"]`.
                Defaults to every trainable dense layer.
        """
        require_positive(rank=rank)
        if self.lora_rank is not None:
            raise ValueError(f"LoRA is already enabled, with rank={self.lora_rank}.")
        candidates = [layer for layer in self._list_dense_layers() if layer.trainable]
        names = {layer.name for layer in candidates}
        target_names = names if target_layer_names is None else set(target_layer_names)
        if not target_names or target_names - names:
            raise ValueError(
                f"`target_layer_names` must name trainable dense layers, from {sorted(names)}. "
                f"Received: target_layer_names={target_layer_names}"
            )
        # Layers keep their `trainable` flags, which configs store, so a saved model is not frozen.
        for weight in self.weights:
            weight.trainable = False
        for layer in candidates:
            if layer.name in target_names:
                layer.enable_lora(rank)
                if layer.bias is not None:
                    layer.bias.trainable = True
        self.lora_rank = rank

    @property
    def quantized_layer_count(self) -> int:
        """The number of dense layers that `quantize`, or loading quantized weights, converted."""
        return sum(layer.quantization_mode is not None for layer in self._list_dense_layers())

    def _list_dense_layers(self) -> list[keras.layers.Dense]:
        return [layer for layer in self._flatten_layers() if isinstance(layer, keras.layers.Dense)]

    @property
    def token_encoder(self) -> TokenEncoder:
        return self.encoder.token_encoder

    @property
    def text_layer(self) -> Any:
        return self.encoder.text_layer

    @property
    def word_dropout(self) -> float:
        return self.encoder.word_dropout

    def get_config(self) -> Config:
        common = {"name": self.name, "trainable": self.trainable, "dtype": self.dtype_policy.name}
        return serialize_init_arguments(self) | common

    @classmethod
    def from_config(cls, config: Config) -> "Backbone":
        return cls(**deserialize_arguments(config))
