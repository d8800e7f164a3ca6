"""The class and the normalized form of each character, for each type of tokenizer."""

import collections
import re
import string
import unicodedata
from collections.abc import Callable

from keras_qa.runtime.text_rules.arrays import Array

# Bit flags.
SPACE = 1 << 0
LINE_BREAK = 1 << 1
REMOVED = 1 << 2  # The normalizer deletes it.
ISOLATED = 1 << 3  # It is a word of its own.
MARK = 1 << 4
UPPERCASE = 1 << 5
LOWERCASE = 1 << 6
ALPHANUMERIC = 1 << 7
DIGIT = 1 << 8
HYPHEN = 1 << 9
UNSEGMENTED = 1 << 10  # A letter of a script that is written without spaces.
HANGUL = 1 << 11
NUMBER_PREFIX = 1 << 12
CLAUSE_END = 1 << 13
OPENING = 1 << 14
CLOSING = 1 << 15
AMBIGUOUS_QUOTE = 1 << 16  # Its neighbours decide whether it opens or closes.
PRECEDES_QUOTE = 1 << 17
# The higher bits contain the index in `_BRACKETS`: `flags // BRACKET_TYPE_UNIT`.
BRACKET_TYPE_UNIT = 1 << 18
SINGLE_QUOTE_TYPE, SQUARE_BRACKET_TYPE = 1, 2

SOFT_HYPHEN = "\xad"
CURRENCY_SIGNS = "$€£¥₹"
# A Hangul syllable decomposes into up to three letters, and no character into more.
MAX_NORMALIZED_LENGTH = 3

# Returns the flags and the normalized form of one character.
Classifier = Callable[[str], tuple[int, str]]

# The opening characters, the closing characters, and those that can be either.
_BRACKETS = [
    ("“", "”", '"'),
    ("‘", "", "'’"),
    ("[", "]", ""),
    ("", "", "`"),
    *(
        (pair[0], pair[1], "")
        for pair in ["()", "{}", "«»", "（）", "「」", "『』", "【】", "《》"]
    ),
]
_CHARACTERS_BY_FLAG = {
    LINE_BREAK: "\n\r\u2028\u2029",
    DIGIT: string.digits,
    HYPHEN: "-\u2010" + SOFT_HYPHEN,
    NUMBER_PREFIX: "-–−+±≤≥<>=." + CURRENCY_SIGNS,
    CLAUSE_END: ".,;:!?。，！？",
    PRECEDES_QUOTE: "([{=:,/-–—",
}
_CATEGORY_FLAGS = {
    "Lu": ALPHANUMERIC | UPPERCASE,
    "Ll": ALPHANUMERIC | LOWERCASE,
    **dict.fromkeys(["Lt", "Lm", "Lo", "Nd", "Nl", "No"], ALPHANUMERIC),
    **dict.fromkeys(["Mn", "Mc", "Me"], ALPHANUMERIC | MARK),
    **dict.fromkeys(["Zs", "Zl", "Zp"], SPACE),
}
# The ideographs that `tokenizers`' BERT normalizer isolates.
_BERT_IDEOGRAPHS = (
    "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002a6df\U0002a700-\U0002b81f"
    "\U0002b920-\U0002ceaf\U0002f800-\U0002fa1f"
)
_BERT_IDEOGRAPH = re.compile(f"[{_BERT_IDEOGRAPHS}]")
_UNSEGMENTED_LETTER = re.compile(
    "[\u0e00-\u0eff"  # Thai, Lao
    "\u1000-\u109f\ua9e0-\ua9ff\uaa60-\uaa7f"  # Myanmar
    "\u1780-\u17ff\u19e0-\u19ff"  # Khmer
    "\u3041-\u30ff\u31f0-\u31ff\uff66-\uff9d"  # Hiragana, Katakana
    f"\u3005\u3007\u3021-\u3029{_BERT_IDEOGRAPHS}\U00020000-\U000323af]"  # Han
)


def has_flag(flags: Array, flag: int) -> Array:
    """Returns whether each element of `flags` has any bit of `flag`."""
    return flags & flag > 0


def classify_cased_bert(character: str) -> tuple[int, str]:
    """The `Classifier` of BERT's normalizer and pre-tokenizer, with case and accents kept."""
    return _classify_bert(character, character)


def classify_uncased_bert(character: str) -> tuple[int, str]:
    """The `Classifier` of BERT's normalizer and pre-tokenizer, in lower case without accents."""
    decomposed = unicodedata.normalize("NFD", character)
    stripped = [part.lower() for part in decomposed if unicodedata.category(part) != "Mn"]
    return _classify_bert(character, "".join(stripped))


def classify_for_words(character: str) -> tuple[int, str]:
    """The `Classifier` that isolates punctuation, symbols and unsegmented letters."""
    category = unicodedata.category(character)
    flags = _get_common_flags(character, category)
    if character == SOFT_HYPHEN:
        return flags | REMOVED, ""
    if flags & SPACE or category in ("Cc", "Cf"):
        return flags | SPACE, ""
    return flags | ISOLATED * (category[0] in "PS" or flags & UNSEGMENTED > 0), character


def _classify_bert(character: str, normalized: str) -> tuple[int, str]:
    category = unicodedata.category(character)
    flags = _get_common_flags(character, category)
    if flags & SPACE or character in "\t\n\r":
        return flags | SPACE, ""
    if category in ("Cc", "Cf", "Co") or character == "\ufffd" or not normalized:
        return flags | REMOVED, ""
    is_punctuation = (
        normalized in string.punctuation or unicodedata.category(normalized[0])[0] == "P"
    )
    return flags | ISOLATED * bool(is_punctuation or _BERT_IDEOGRAPH.match(character)), normalized


def _get_common_flags(character: str, category: str) -> int:
    flags = _CATEGORY_FLAGS.get(category, 0) | _LISTED_FLAGS.get(character, 0)
    if not flags & MARK and _UNSEGMENTED_LETTER.match(character):
        return flags | UNSEGMENTED
    return flags | HANGUL if "가" <= character <= "힣" else flags


def _index_listed_flags() -> dict[str, int]:
    groups = list(_CHARACTERS_BY_FLAG.items())
    for bracket_type, characters in enumerate(_BRACKETS):
        for flag, group in zip((OPENING, CLOSING, AMBIGUOUS_QUOTE), characters, strict=True):
            groups.append((flag | bracket_type * BRACKET_TYPE_UNIT, group))
    flags = collections.defaultdict[str, int](int)
    for flag, group in groups:
        for character in group:
            flags[character] |= flag
    return flags


_LISTED_FLAGS = _index_listed_flags()
