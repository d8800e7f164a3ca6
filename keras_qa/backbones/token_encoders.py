"""Layers that give each token a vector, from a tokenizer's features."""

import sys
from typing import Any

import keras
import numpy as np
from keras import ops

from keras_qa.layers import CharacterCNN, HighwayNetwork
from keras_qa.layers.base import Layer, build_layer, register, require_positive
from keras_qa.layers.ops import dropout, unit_rows
from keras_qa.layers.ops.types import Shape, Tensor


class TokenEncoder(Layer):
    """Encodes one text, and never sees the other.

    Call arguments:
        tokens: A dict of int32 features, with the shapes of `feature_shapes`.

    Returns:
        A dict of `vectors` `(batch, length, output_dim)` and `table_rows`
        `(batch, length, embedding_dim)`: each token's embedding, scaled to unit length.
    """

    # The maximum number of tokens in a text.
    max_length = sys.maxsize
    table_name = "embeddings"

    def __init__(
        self,
        vocabulary_size: int,
        embedding_dim: int,
        freeze_table: bool,
        dropout: float,
        seed: int | None,
        line_breaks: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        require_positive(vocabulary_size=vocabulary_size, embedding_dim=embedding_dim)
        self.vocabulary_size = vocabulary_size
        self.embedding_dim = embedding_dim
        self.freeze_table = freeze_table
        self.dropout = dropout
        self.seed = seed
        self.line_breaks = line_breaks
        self.seed_generator = keras.random.SeedGenerator(seed)

    @property
    def feature_shapes(self) -> dict[str, Shape]:
        names = ["token_ids", "padding_mask"] + ["follows_line_break"] * self.line_breaks
        return dict.fromkeys(names, (None, None))

    @property
    def pretrained_variables(self) -> list[keras.Variable]:
        """The variables that fine-tuning should update at a reduced learning rate."""
        return []

    @property
    def output_dim(self) -> int:
        return self.embedding_dim

    def build(self, tokens_shape: Any) -> None:
        self.embeddings = self.add_weight(
            shape=(self.vocabulary_size, self.embedding_dim),
            initializer=keras.initializers.RandomNormal(stddev=0.5),
            trainable=not self.freeze_table,
            # Casting the rows that are read is cheaper than casting the whole matrix.
            autocast=False,
            name=self.table_name,
        )
        if self.line_breaks:
            self.line_break_embedding = self.add_weight(
                shape=(self.embedding_dim,), initializer="zeros", name="line_break_embedding"
            )

    def load_embeddings(self, embeddings: np.ndarray) -> None:
        """Assigns the embedding matrix, `(vocabulary_size, embedding_dim)`."""
        build_layer(self, self.feature_shapes).embeddings.assign(embeddings)

    def call(self, tokens: dict[str, Tensor], training: bool = False) -> dict[str, Tensor]:
        rows = self.lookup_embeddings(tokens)
        vectors = self.embed(self._add_line_break_embedding(rows, tokens), tokens, training)
        if training:
            vectors = dropout(vectors, self.dropout, self.seed_generator)
        return {
            "vectors": self.post_process(vectors, tokens, training),
            "table_rows": unit_rows(rows),
        }

    def lookup_embeddings(self, tokens: dict[str, Tensor]) -> Tensor:
        """Returns the tokens' rows of the embedding matrix, or their `token_embeddings` if given.

        The LiteRT runtime passes that feature, so that its graph need not store the matrix.
        """
        if "token_embeddings" in tokens:
            return ops.cast(tokens["token_embeddings"], self.compute_dtype)
        return ops.cast(ops.take(self.embeddings, tokens["token_ids"], axis=0), self.compute_dtype)

    def embed(self, rows: Tensor, tokens: dict[str, Tensor], training: bool) -> Tensor:
        """The token vectors before dropout."""
        return rows

    def post_process(self, vectors: Tensor, tokens: dict[str, Tensor], training: bool) -> Tensor:
        """The step that follows dropout."""
        return vectors

    def _add_line_break_embedding(self, embeddings: Tensor, tokens: dict[str, Tensor]) -> Tensor:
        if not self.line_breaks:
            return embeddings
        follows_line_break = ops.cast(tokens["follows_line_break"], self.compute_dtype)
        return embeddings + ops.expand_dims(follows_line_break, -1) * self.line_break_embedding


@register
class WordPieceEncoder(TokenEncoder):
    """WordPiece embeddings, plus a learned vector for each of the tokenizer's `shape_ids`.

    Args:
        vocabulary_size: The tokenizer's `vocabulary_size`.
        embedding_dim: The size of an embedding.
        freeze_table: Whether the embedding matrix is frozen, as suits a pretrained one.
        dropout: The dropout rate on the vectors.
        seed: The random seed of the dropout.
        line_breaks: Whether a learned vector is added to the embedding of each token whose
            `follows_line_break` feature is 1.

    >>> ids = ops.zeros((1, 3), "int32")
    >>> tuple(WordPieceEncoder(10, 8)({"token_ids": ids, "shape_ids": ids})["vectors"].shape)
    (1, 3, 8)
    """

    def __init__(
        self,
        vocabulary_size: int,
        embedding_dim: int = 128,
        freeze_table: bool = False,
        dropout: float = 0.1,
        seed: int | None = None,
        line_breaks: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(
            vocabulary_size, embedding_dim, freeze_table, dropout, seed, line_breaks, **kwargs
        )

    @property
    def feature_shapes(self) -> dict[str, Shape]:
        return super().feature_shapes | {"shape_ids": (None, None)}

    def build(self, tokens_shape: Any) -> None:
        super().build(tokens_shape)
        self.shape_embeddings = self.add_weight(
            shape=(4, self.embedding_dim),
            initializer=keras.initializers.RandomNormal(stddev=0.4),
            name="shape_embeddings",
        )

    def embed(self, rows: Tensor, tokens: dict[str, Tensor], training: bool) -> Tensor:
        return rows + ops.take(self.shape_embeddings, tokens["shape_ids"], axis=0)


@register
class WordEncoder(TokenEncoder):
    """Word vectors concatenated with a character CNN, then highway layers (QANet, section 2.2).

    The defaults are QANet's. DCN reads word vectors alone: `char_filters=0`, `highway_layers=0`
    and `learn_unknown=False`.

    Args:
        vocabulary_size: The tokenizer's `vocabulary_size`. Id 0 is the unknown word.
        embedding_dim: The size of a word vector.
        freeze_table: Whether the word vectors are frozen, as suits pretrained ones.
        learn_unknown: Whether unknown words share one trainable vector, even with `freeze_table`.
        char_vocabulary_size: The tokenizer's number of character ids.
        char_embedding_dim: The size of a character embedding.
        char_filters: The number of character features of a word, or 0 for none.
        highway_layers: How many highway layers follow, or 0.
        dropout: The dropout rate on word vectors and on each highway transform.
        char_dropout: The dropout rate on character vectors.
        seed: The random seed of the dropout on word vectors.
        line_breaks: Whether a learned vector is added to the embedding of each token whose
            `follows_line_break` feature is 1.

    >>> tokens = {"token_ids": ops.zeros((1, 3), "int32"), "char_ids": ops.ones((1, 3, 4), "int32")}
    >>> tuple(WordEncoder(10)(tokens)["vectors"].shape)
    (1, 3, 500)
    """

    def __init__(
        self,
        vocabulary_size: int,
        embedding_dim: int = 300,
        freeze_table: bool = False,
        learn_unknown: bool = True,
        char_vocabulary_size: int = 1024,
        char_embedding_dim: int = 200,
        char_filters: int = 200,
        highway_layers: int = 2,
        dropout: float = 0.1,
        char_dropout: float = 0.05,
        seed: int | None = None,
        line_breaks: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(
            vocabulary_size, embedding_dim, freeze_table, dropout, seed, line_breaks, **kwargs
        )
        self.learn_unknown = learn_unknown
        self.char_vocabulary_size = char_vocabulary_size
        self.char_embedding_dim = char_embedding_dim
        self.char_filters = char_filters
        self.highway_layers = highway_layers
        self.char_dropout = char_dropout

    @property
    def feature_shapes(self) -> dict[str, Shape]:
        return super().feature_shapes | {"char_ids": (None, None, None)}

    @property
    def output_dim(self) -> int:
        return self.embedding_dim + self.char_filters

    def build(self, tokens_shape: Any) -> None:
        super().build(tokens_shape)
        if self.learn_unknown:
            self.unknown_vector = self.add_weight(
                shape=(self.embedding_dim,),
                initializer=keras.initializers.RandomNormal(stddev=0.1),
                name="unknown_vector",
            )
        if self.char_filters:
            self.character_cnn = CharacterCNN(
                self.char_vocabulary_size,
                self.char_embedding_dim,
                self.char_filters,
                dropout=self.char_dropout,
                dtype=self.dtype_policy,
                name="character_cnn",
            )
            self.character_cnn.build((None, None, None))
        if self.highway_layers:
            self.highway = HighwayNetwork(
                self.highway_layers, dropout=self.dropout, dtype=self.dtype_policy, name="highway"
            )
            self.highway.build((None, None, self.output_dim))

    def load_word_vectors(self, vectors: np.ndarray) -> None:
        """Loads one vector for each word of the tokenizer's vocabulary, and zeros for unknowns."""
        self.load_embeddings(np.pad(vectors, [(1, 0), (0, 0)]))

    def embed(self, rows: Tensor, tokens: dict[str, Tensor], training: bool) -> Tensor:
        if not self.learn_unknown:
            return rows
        unknown = self._add_line_break_embedding(self.unknown_vector.value, tokens)
        return ops.where(ops.expand_dims(tokens["token_ids"], -1) == 0, unknown, rows)

    def post_process(self, vectors: Tensor, tokens: dict[str, Tensor], training: bool) -> Tensor:
        if self.char_filters:
            spelling = self.character_cnn(tokens["char_ids"], training=training)
            vectors = ops.concatenate([vectors, spelling], axis=-1)
        return self.highway(vectors, training=training) if self.highway_layers else vectors
