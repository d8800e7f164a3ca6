"""Rules for the edges of an answer: signed numbers, and balanced brackets and quotes.

The rules adjust the span that the model chose. They do not forbid a start on the digits, where a
model that was trained on unsigned labels puts its probability.
"""

from keras_qa.runtime.text_rules import characters as chars
from keras_qa.runtime.text_rules.arrays import Array, NumpyOps
from keras_qa.runtime.text_rules.characters import has_flag
from keras_qa.runtime.text_rules.tokens import Tokens

_CURRENCY = f"[{chars.CURRENCY_SIGNS}]"
# Both patterns match the characters before a digit. A sign does not directly follow a word.
_SIGN = (
    r"""(?:^|[\t\n\r \xa0(\[{=:|,;"'“‘`*一-鿿])"""
    rf"((?:[-–−+±≤≥]|[<>]=?){_CURRENCY}?\.?|{_CURRENCY}(?:[-−]\.?|\.)|\.)\Z"
)
# The second number of "1990 -1995" or "1,.5".
_RANGE = rf"\d(?: [-–]{_CURRENCY}?\.?|,\.)\Z"
_SIGN_CONTEXT_LENGTH = 6
# Single quotes that are more tokens apart are probably two apostrophes.
_MAX_SINGLE_QUOTE_DISTANCE = 64
# A span grows by at most this many tokens to reach a bracket's partner.
_MAX_EXTENSION = 4


def find_signs(
    xp: NumpyOps, code_points: Array, character_flags: Array, starts: Array, text_offsets: Array
) -> Array:
    """Returns `Tokens.sign_tokens`. `starts` are the tokens' indices in `code_points`."""
    token_count = xp.size(starts)
    indices = xp.arange(token_count)
    digits = xp.nonzero(has_flag(character_flags, chars.DIGIT))
    is_candidate = has_flag(xp.take(character_flags, digits - 1), chars.NUMBER_PREFIX)

    def locate_signs() -> Array:
        ends = xp.take(digits, xp.nonzero(is_candidate))
        numbers = xp.searchsorted(starts, ends, "right") - 1
        contexts = xp.slice_strings(
            code_points,
            xp.maximum(ends - _SIGN_CONTEXT_LENGTH, xp.take(text_offsets, numbers)),
            ends,
        )
        lengths = xp.measure_group(contexts, _SIGN) * xp.to_int(~xp.search(contexts, _RANGE))
        signs = xp.append(xp.searchsorted(starts, ends - lengths, "right") - 1, token_count)
        return xp.minimum(indices, xp.take(signs, xp.searchsorted(numbers, indices)))

    return xp.call_if_any(is_candidate, locate_signs, indices)


def match_brackets(
    xp: NumpyOps, character_flags: Array, token_flags: Array, starts: Array, text_index: Array
) -> Array:
    """Returns `Tokens.partner_tokens`. `starts` are the tokens' indices in `character_flags`."""
    token_count = xp.size(starts)
    indices = xp.arange(token_count)
    is_bracket = has_flag(token_flags, chars.OPENING | chars.CLOSING | chars.AMBIGUOUS_QUOTE)

    def pair_brackets() -> Array:
        brackets = xp.nonzero(is_bracket)
        # The bracket type is in the highest bits of the flags.
        types = xp.take(token_flags, brackets) // chars.BRACKET_TYPE_UNIT
        brackets = xp.take(brackets, xp.argsort(types))
        steps = _get_depth_steps(xp, character_flags, xp.take(starts, brackets))
        used = xp.nonzero(steps != 0)
        brackets, steps = xp.take(brackets, used), xp.take(steps, used)
        # Sorted by nesting depth, then type, then position, a pair is adjacent.
        order = xp.argsort(xp.cumsum(steps) - xp.minimum(steps, 0))
        brackets, steps = xp.take(brackets, order), xp.take(steps, order)
        types = xp.take(token_flags, brackets) // chars.BRACKET_TYPE_UNIT
        texts, distances = xp.take(text_index, brackets), xp.take_next(brackets, 0) - brackets
        opens_pair = (
            (steps - xp.take_next(steps, 1) > 0)
            & (types == xp.take_next(types, -1))
            & (texts == xp.take_next(texts, -1))
            & ((types != chars.SINGLE_QUOTE_TYPE) | (distances <= _MAX_SINGLE_QUOTE_DISTANCE))
        )
        distances = distances * xp.to_int(opens_pair)
        offsets = distances - xp.take_previous(distances, 0)
        return indices + xp.scatter(brackets, offsets, token_count)

    return xp.call_if_any(is_bracket, pair_brackets, indices)


def find_affixes(
    xp: NumpyOps, token_flags: Array, sign_tokens: Array, partner_tokens: Array
) -> tuple[Array, Array]:
    """Returns which tokens cannot end an answer, and which cannot start one.

    These are signs and opening brackets, and closing brackets with the punctuation before them.
    `adjust_spans` grows a span only over these, so it never reaches into another span.
    """
    token_count = xp.size(sign_tokens)
    indices = xp.arange(token_count)
    is_prefix = (xp.take_next(sign_tokens, token_count) <= indices) | (partner_tokens > indices)
    is_closing = partner_tokens < indices
    precedes_closing = has_flag(token_flags, chars.CLAUSE_END) & xp.take_next(is_closing, False)
    return is_prefix, is_closing | precedes_closing


def adjust_spans(xp: NumpyOps, tokens: Tokens, first: Array, last: Array) -> tuple[Array, Array]:
    """See `BaseTokenizer.adjust_spans`."""
    first = xp.take(tokens.sign_tokens, first)
    members, span_ids = xp.expand_ranges(first, last + 1)
    partners = xp.take(tokens.partner_tokens, members)
    is_unmatched = (partners < xp.take(first, span_ids)) | (partners > xp.take(last, span_ids))

    def balance_spans() -> tuple[Array, Array]:
        new_first, new_last = _balance_side(xp, tokens, first, last, 1)
        mirrored_last, mirrored_first = _balance_side(xp, tokens, -new_last, -new_first, -1)
        return -mirrored_first, -mirrored_last

    return xp.call_if_any(is_unmatched, balance_spans, (first, last))


def _get_depth_steps(xp: NumpyOps, character_flags: Array, positions: Array) -> Array:
    """Returns 1 for an opening bracket, -1 for a closing one, and 0 for an apostrophe."""
    before, flags, after = (xp.take(character_flags, positions + shift) for shift in (-1, 0, 1))
    follows_space, precedes_word = (
        has_flag(before, chars.SPACE),
        has_flag(after, chars.ALPHANUMERIC),
    )
    is_ambiguous = has_flag(flags, chars.AMBIGUOUS_QUOTE)
    is_opening = has_flag(flags, chars.OPENING) | is_ambiguous & (
        follows_space & ~has_flag(after, chars.SPACE)
        | has_flag(before, chars.PRECEDES_QUOTE) & precedes_word
    )
    is_closing = has_flag(flags, chars.CLOSING) | is_ambiguous & ~(follows_space | precedes_word)
    return xp.to_int(is_opening) - xp.to_int(is_closing)


def _balance_side(
    xp: NumpyOps, tokens: Tokens, first: Array, last: Array, direction: int
) -> tuple[Array, Array]:
    """Resolves the brackets whose partner lies after `last`.

    A span grows if only punctuation separates it from the partners. Otherwise it shrinks to the
    longer of its parts before and after those brackets. All indices are multiplied by `direction`,
    so -1 resolves the brackets whose partner lies before the span.
    """
    members, span_ids = xp.expand_ranges(first, last + 1)
    partners = direction * xp.take(tokens.partner_tokens, direction * members)
    unmatched = xp.nonzero(partners > xp.take(last, span_ids))
    brackets, partners, span_ids = (xp.take(x, unmatched) for x in (members, partners, span_ids))
    outermost = -xp.segment_max(-brackets, span_ids, -last)
    innermost = xp.segment_max(brackets, span_ids, first)
    grown_last = xp.segment_max(partners, span_ids, last)

    limit = xp.minimum(grown_last, last + _MAX_EXTENSION)
    added, added_ids = xp.expand_ranges(last + 1, limit + 1)
    is_boundary = xp.take(
        tokens.starts_word if direction > 0 else tokens.ends_word, direction * added
    )
    is_blocked = xp.segment_max(xp.to_int(is_boundary), added_ids, grown_last - limit) > 0

    outer_length, inner_length = outermost - first, last - innermost
    # In "via [HackerOne", a link's text is the answer and the word before it is not.
    bracket_type = xp.take(tokens.flags, direction * outermost) // chars.BRACKET_TYPE_UNIT
    is_link = (
        (bracket_type == chars.SQUARE_BRACKET_TYPE)
        & (outer_length == direction)
        & has_flag(xp.take(tokens.flags, direction * first), chars.LOWERCASE)
        & (xp.take(tokens.starts, direction * outermost) > xp.take(tokens.ends, direction * first))
    )
    shrinks = (grown_last > last) & (is_blocked | is_link | (outer_length == 0))
    keeps_inner = shrinks & (inner_length > xp.where(is_link, 0, outer_length))
    keeps_outer = shrinks & ~keeps_inner & (outer_length > 0)
    return (
        xp.where(keeps_inner, innermost + 1, first),
        xp.where(keeps_outer, outermost - 1, xp.where(shrinks, last, grown_last)),
    )
