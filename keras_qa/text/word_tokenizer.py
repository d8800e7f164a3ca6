"""A word-level tokenizer with character features, as graph ops."""

from __future__ import annotations

import collections
import itertools
from collections.abc import Iterable
from typing import Any, Self

from keras_qa.layers.base import register
from keras_qa.runtime.text_rules.segmentation import BaseWordTokenizer, normalize_text
from keras_qa.text.tokenizer import Tokenizer, encode_utf8
from keras_qa.utils.backend import tf

_TEXTS_PER_CALL = 4096


@register
class WordTokenizer(Tokenizer, BaseWordTokenizer):
    """Splits at white space, punctuation and each letter of a script that has no spaces.

    A word is looked up as written, then in lower case. `token_ids` are 0 for an unknown word and
    `i + 1` for `vocabulary[i]`. `char_ids` are code points folded into `1:char_vocabulary_size`,
    so that every script has them, and 0 after the word's end.

    Args:
        vocabulary: The known words, without duplicates.
        max_word_length: `char_ids` are truncated or padded to this many characters.
        char_vocabulary_size: The number of character ids.
        split_hangul: Whether each Korean syllable is a token, so that an answer can end before a
            particle.

    >>> WordTokenizer(["ran", "."])(["Ann ran."]).features["token_ids"].numpy().tolist()
    [0, 1, 2]
    """

    @classmethod
    def count_words(cls, texts: Iterable[str]) -> collections.Counter[str]:
        """Counts the words of `texts`, as a tokenizer with the default arguments splits them."""
        tokenizer, encoded = cls(["."]), map(encode_utf8, texts)
        counter = collections.Counter[str]()
        while batch := list(itertools.islice(encoded, _TEXTS_PER_CALL)):
            text = normalize_text(cls.xp, tokenizer.decode_texts(batch))
            words = cls.xp.slice_strings(text.code_points, *tokenizer.find_words(text))
            words, _, counts = tf.unique_with_counts(words)
            pairs = zip(words.numpy(), counts.numpy().tolist(), strict=True)
            counter.update({word.decode(): count for word, count in pairs})
        return counter

    def create_lookup_resource(self) -> Any:
        ids = tf.range(1, self.vocabulary_size)
        return tf.lookup.StaticHashTable(
            tf.lookup.KeyValueTensorInitializer(self.vocabulary, ids), default_value=0
        )

    def look_up_words(
        self, code_points: tf.Tensor, starts: tf.Tensor, ends: tf.Tensor
    ) -> tf.Tensor:
        words = self.xp.slice_strings(code_points, starts, ends)
        exact_ids = self.lookup_resource.lookup(words)
        lowercase_ids = self.lookup_resource.lookup(tf.strings.lower(words, encoding="utf-8"))
        return tf.where(exact_ids > 0, exact_ids, lowercase_ids)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {
            "max_word_length": self.max_word_length,
            "char_vocabulary_size": self.char_vocabulary_size,
            "split_hangul": self.split_hangul,
        }

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Self:
        return super().from_config(cls.upgrade_config(config))
