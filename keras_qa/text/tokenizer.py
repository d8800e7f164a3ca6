"""The base class of the tokenizers that run as TensorFlow graph ops."""

from __future__ import annotations

import abc
import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from keras_qa.runtime.text_rules import tokens
from keras_qa.runtime.text_rules.segmentation import (
    TEXT_PREFIX,
    TEXT_SUFFIX,
    BaseTokenizer,
    DecodedTexts,
)
from keras_qa.text.character_table import build_character_table
from keras_qa.text.graph_ops import GraphOps
from keras_qa.utils.backend import tf

# SQuAD's metric ignores these, and so does the F1 computed on word ids.
_IGNORED_WORD = r"a|an|the|[[:punct:]]*"
# Losses receive labels as float32, which represents integers exactly up to this value.
_WORD_ID_LIMIT = 2**24
_OPS = GraphOps()


class Tokens(tokens.Tokens):
    """The concatenated tokens of several texts, as tensors. The base class lists the fields."""

    @property
    def word_ids(self) -> tf.Tensor:
        """The id of the word that each token begins, or 0, as `ops.span_f1` takes them."""
        first = _OPS.nonzero(self.follows_word)
        token_count = tf.size(self.starts)
        words = self.slice_spans(first, _OPS.take_next(first, token_count) - 1)
        words = tf.strings.lower(words, encoding="utf-8")
        ids = tf.cast(tf.strings.to_hash_bucket_fast(words, _WORD_ID_LIMIT - 1), tf.int32) + 1
        ids = tf.where(tf.strings.regex_full_match(words, _IGNORED_WORD), 0, ids)
        return _OPS.scatter(first, ids, token_count)

    def slice_spans(self, first: tf.Tensor, last: tf.Tensor) -> tf.Tensor:
        """Returns the original text of the tokens `first[i]` to `last[i]`, for each `i`."""
        offsets = tf.gather(self.text_offsets, first)
        starts, ends = tf.gather(self.starts, first), tf.gather(self.ends, last)
        return _OPS.slice_strings(self.code_points, offsets + starts, offsets + ends)


class Tokenizer(BaseTokenizer):
    """Turns UTF-8 strings `(texts,)` into `Tokens`, with graph ops only.

    Every tokenizer gives the features `token_ids` and `follows_line_break`. The latter is 1 if the
    white space before a token contains a line break, and 0 for the first token of a text.
    """

    xp = _OPS

    @functools.cached_property
    def lookup_resource(self) -> Any:
        """The vocabulary lookup, created at its first use and outside any traced function."""
        with tf.init_scope():
            return self.create_lookup_resource()

    @abc.abstractmethod
    def create_lookup_resource(self) -> Any: ...

    def __call__(self, texts: tf.Tensor | Sequence[str | bytes]) -> Tokens:
        return Tokens(**vars(super().__call__(texts)))

    def decode_texts(self, texts: tf.Tensor | Sequence[str | bytes]) -> DecodedTexts:
        padded = tf.strings.join([TEXT_PREFIX, tf.convert_to_tensor(texts, tf.string), TEXT_SUFFIX])
        row_splits, code_points = tf.raw_ops.UnicodeDecode(
            input=padded, input_encoding="UTF-8", Tsplits=tf.int32
        )
        table = build_character_table(self.classifier)
        runs = self.xp.searchsorted(table.run_ends, code_points)
        normalized = code_points[:, None] * tf.gather(table.multipliers, runs)
        normalized += tf.gather(table.offsets, runs)
        return DecodedTexts(code_points, row_splits, tf.gather(table.flags, runs), normalized)

    def get_config(self) -> dict[str, Any]:
        # One string, since Keras takes seconds to serialize a list of this size.
        return {"vocabulary": "\n".join(self.vocabulary)}

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Self:
        return cls(**config | {"vocabulary": config["vocabulary"].split("\n")})

    @classmethod
    def from_file(cls, path: str | Path, **kwargs: Any) -> Self:
        """Reads a vocabulary with one token on each line, such as BERT's `vocab.txt`."""
        text = Path(path).read_text(encoding="utf-8-sig")
        return cls(text.removesuffix("\n").split("\n"), **kwargs)


def encode_utf8(text: str) -> bytes:
    # A lone surrogate becomes "?", which keeps every offset.
    return text.encode(errors="replace")
