"""The output of a tokenizer."""

import dataclasses

from keras_qa.runtime.text_rules.arrays import Array


@dataclasses.dataclass(frozen=True)
class Tokens:
    """The concatenated tokens of several texts. Arrays are `(tokens,)` unless stated otherwise.

    Attributes:
        features: The int32 inputs of a token encoder, each `(tokens, ...)`.
        row_splits: Text `i` has the tokens `row_splits[i]:row_splits[i + 1]`, `(texts + 1,)`.
        starts: Each token's offset in its own text, in code points.
        ends: Each token's end offset, exclusive.
        starts_word: Whether an answer may start at the token.
        ends_word: Whether an answer may end at the token.
        follows_word: Whether the previous token ends a word, so that this one begins another.
        sign_tokens: The first token of the sign that belongs to the token, or its own index.
        partner_tokens: The bracket or quote that matches the token, or its own index.
        flags: The character flags of the token's first character.
        code_points: The concatenated texts with separators, `(characters,)`.
        text_offsets: Where the token's text starts in `code_points`.
    """

    features: dict[str, Array]
    row_splits: Array
    starts: Array
    ends: Array
    starts_word: Array
    ends_word: Array
    follows_word: Array
    sign_tokens: Array
    partner_tokens: Array
    flags: Array
    code_points: Array
    text_offsets: Array
