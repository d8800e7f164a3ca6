"""Filters out failed back-translations."""

import re

# Bounds on a paraphrase's length, as fractions of the original's.
_MIN_LENGTH_RATIO, _MAX_LENGTH_RATIO = 0.7, 1.5
# The largest fraction of a paraphrase's words that may occur only in the pivot sentence.
_MAX_FOREIGN_FRACTION = 0.15
_ENDS_SENTENCE = re.compile(r"""[.!?]["'”’)\]]*\Z""")


def is_usable(paraphrase: str, original: str, pivot: str) -> bool:
    """Returns whether `paraphrase` is changed, complete and free of the `pivot` sentence's words.

    >>> is_usable("The cat is sleeping.", "The cat sleeps.", "Le chat dort.")
    True
    >>> is_usable("The chat dort.", "The cat sleeps.", "Le chat dort.")
    False
    """
    words = _split_words(paraphrase)
    foreign = set(_split_words(pivot)) - set(_split_words(original))
    return (
        bool(words)
        and words != _split_words(original)
        and _MIN_LENGTH_RATIO <= len(paraphrase) / len(original) <= _MAX_LENGTH_RATIO
        and bool(_ENDS_SENTENCE.search(paraphrase)) >= bool(_ENDS_SENTENCE.search(original))
        and sum(word in foreign for word in words) <= _MAX_FOREIGN_FRACTION * len(words)
    )


def _split_words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
