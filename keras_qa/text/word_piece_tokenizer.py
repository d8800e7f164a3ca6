"""BERT's WordPiece tokenizer as graph ops."""

from __future__ import annotations

from typing import Any

from keras_qa.layers.base import register
from keras_qa.runtime.text_rules.segmentation import (
    MAX_WORD_PIECE_WORD_LENGTH,
    UNKNOWN_PIECE,
    BaseWordPieceTokenizer,
)
from keras_qa.text.tokenizer import Tokenizer
from keras_qa.utils.backend import tensorflow_text, tf


@register
class WordPieceTokenizer(Tokenizer, BaseWordPieceTokenizer):
    """BERT's tokenizer, with exact offsets.

    The ids are those of the checkpoint's own tokenizer, except that a word which is hyphenated at
    the end of a line is read whole. The feature `shape_ids` keeps what the ids lose: 1 for a
    leading capital, plus 2 for a token that no white space precedes.

    Args:
        vocabulary: The pieces in id order, including `[UNK]`. `##` marks a word's later pieces.
        lowercase: Whether to convert to lower case and strip accents before the lookup.

    >>> tokens = WordPieceTokenizer(["[UNK]", "cafe", "##s"])(["Cafés"])
    >>> tokens.features["token_ids"].numpy().tolist(), tokens.ends.numpy().tolist()
    ([1, 2], [4, 5])
    """

    def create_lookup_resource(self) -> Any:
        return tensorflow_text.FastWordpieceTokenizer(
            self.vocabulary,
            # The op counts bytes, so `look_up_words` applies the limit in characters.
            max_bytes_per_word=4 * MAX_WORD_PIECE_WORD_LENGTH,
            token_out_type=tf.int32,
            unknown_token=UNKNOWN_PIECE,
            no_pretokenization=True,
        )

    def look_up_words(
        self, code_points: tf.Tensor, starts: tf.Tensor, ends: tf.Tensor
    ) -> tf.Tensor:
        words = self.xp.slice_strings(code_points, starts, ends)
        # No piece contains a line break, so that word is unknown.
        words = tf.where(ends - starts > MAX_WORD_PIECE_WORD_LENGTH, "\n", words)
        return self.lookup_resource.tokenize(self.xp.flatten(words)).values

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"lowercase": self.lowercase}
