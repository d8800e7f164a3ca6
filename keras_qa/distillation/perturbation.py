"""Small edits that may make a question unanswerable. The teacher decides whether they did."""

import random
import re
from collections.abc import Sequence

_NAME = re.compile(r"(?<=[a-z,] )[A-Z][\w-]+(?: [A-Z][\w-]+)*")
_NUMBER = re.compile(r"\b\d{1,9}\b")
_ANTONYM_PAIRS = """
    first/last most/least more/less largest/smallest highest/lowest higher/lower high/low
    best/worst good/bad maximum/minimum increase/decrease increased/decreased before/after
    start/stop begin/end open/close enable/disable include/exclude add/remove buy/sell won/lost
    oldest/newest earliest/latest common/rare major/minor positive/negative input/output
    advantage/disadvantage advantages/disadvantages north/south east/west male/female
"""
_ANTONYMS = {
    word: antonym
    for pair in _ANTONYM_PAIRS.split()
    for word, antonym in (pair.split("/"), reversed(pair.split("/")))
}


def perturb_question(question: str, names: Sequence[str], rng: random.Random) -> str | None:
    """Replaces a name with one of `names`, a number with another, or a word with its antonym.

    Returns `None` if `question` has none of these.

    >>> perturb_question("Which is the largest lake?", [], random.Random(0))
    'Which is the smallest lake?'
    """
    other_names = [name for name in names if name not in question]
    edits = [(match, rng.choice(other_names)) for match in _NAME.finditer(question) if other_names]
    edits += [(m, str(int(m[0]) + rng.choice([1, 2, 5, 10]))) for m in _NUMBER.finditer(question)]
    edits += [(m, _ANTONYMS[m[0]]) for m in re.finditer(r"\w+", question) if m[0] in _ANTONYMS]
    if not edits:
        return None
    match, replacement = rng.choice(edits)
    return question[: match.start()] + replacement + question[match.end() :]


def find_names(text: str) -> list[str]:
    """Returns the runs of capitalized words that do not start a sentence."""
    return _NAME.findall(text)
