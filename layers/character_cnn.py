from typing import Any

import keras
from keras import ops

from .base import Layer, register, require_positive
from .ops import dropout
from .ops.depthwise import get_shifted_slices
from .ops.execution import is_cpu_xla_context
from .ops.types import Shape, Tensor


@register
class CharacterCNN(Layer):
    """A vector for each word from its spelling (Kim et al. 2016; QANet, section 2.2).

    Characters are embedded and convolved, and each filter keeps its largest ReLU over the
    word's real characters.

    Args:
        vocabulary_size: The number of character ids. Id 0 is padding.
        embedding_dim: The size of a character embedding.
        filters: The number of output features.
        kernel_size: How many characters each filter spans.
        dropout: The dropout rate on the character embeddings.
        seed: The random seed of the dropout.

    Call arguments:
        char_ids: Integers `(batch, length, characters)`.

    Returns:
        `(batch, length, filters)`, zero for a word with no characters.

    >>> tuple(CharacterCNN(128, filters=8)(ops.array([[[72, 105, 0]]])).shape)
    (1, 1, 8)
    """

    def __init__(
        self,
        vocabulary_size: int,
        embedding_dim: int = 200,
        filters: int = 200,
        kernel_size: int = 5,
        dropout: float = 0.0,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(embedding_dim=embedding_dim, filters=filters, kernel_size=kernel_size)
        self.vocabulary_size = vocabulary_size
        self.embedding_dim = embedding_dim
        self.filters = filters
        self.kernel_size = kernel_size
        self.dropout = dropout
        self.seed = seed
        self.seed_generator = keras.random.SeedGenerator(seed)

    def build(self, input_shape: Shape) -> None:
        self.embeddings = self.add_weight(
            shape=(self.vocabulary_size, self.embedding_dim),
            initializer=keras.initializers.RandomNormal(stddev=0.3),
            name="embeddings",
        )
        self.kernel = self.add_weight(
            shape=(self.kernel_size, self.embedding_dim, self.filters), name="kernel"
        )
        self.bias = self.add_weight(shape=(self.filters,), initializer="zeros", name="bias")

    def call(self, char_ids: Tensor, training: bool = False) -> Tensor:
        batch, length, characters = ops.shape(char_ids)
        words = ops.reshape(ops.cast(char_ids, "int32"), (batch * length, characters))
        is_real = ops.expand_dims(ops.cast(words != 0, self.compute_dtype), -1)
        x = ops.take(self.embeddings, words, axis=0) * is_real  # (words, characters, embedding)
        if training:
            x = dropout(x, self.dropout, self.seed_generator)
        if training and is_cpu_xla_context():
            # XLA's gradient of a convolution is slower on a CPU than that of this im2col form.
            taps = ops.concatenate(get_shifted_slices(x, self.kernel_size), axis=-1)
            x = ops.matmul(taps, ops.reshape(self.kernel, (-1, self.filters)))
        else:
            x = ops.conv(x, self.kernel, padding="same", data_format="channels_last")
        pooled = ops.max(ops.relu(x + self.bias) * is_real, axis=1)
        return ops.reshape(pooled, (batch, length, self.filters))

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor | None) -> Tensor:
        return ops.any(ops.not_equal(inputs, 0), axis=-1)

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        return (*input_shape[:-1], self.filters)
