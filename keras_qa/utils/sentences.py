"""Sentence splitting, and making text safe to print."""

import re

_END = re.compile(
    r"""(?<![.!?]) [.!?]+ ["'”’)\]]* (?=\s+["'“‘(\[]?(?P<next>\w))
      | [。！？]+ [」』”）]*
      | \n (?=[^\S\n]*\n)""",
    re.VERBOSE,
)
# An initial, or an abbreviation that a name or a number follows.
_ABBREVIATION = re.compile(
    r"\b([^\W\d]|Mrs?|Ms|Dr|Prof|St|Mt|Ft|Jr|Sr|Gen|Col|Lt|Sgt|Capt|Gov|Sen|Rev|Fr|No|Vol|Fig"
    r"|vs|ca|cf|al|pp|approx|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\Z"
)
_MAX_ABBREVIATION_LENGTH = 6
# Control characters, and code points that XML and fonts do not accept.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def find_sentence_spans(text: str) -> list[tuple[int, int]]:
    """Returns the start and exclusive end of each sentence, without the space around it.

    >>> find_sentence_spans("Dr. J. Snow came. He left.")
    [(0, 17), (18, 26)]
    """
    ends = [end.end() for end in _END.finditer(text) if _ends_sentence(text, end)]
    spans = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        if sentence := text[start:end].strip():
            start = text.index(sentence[0], start)
            spans.append((start, start + len(sentence)))
    return spans


def _ends_sentence(text: str, end: re.Match[str]) -> bool:
    if end["next"] is None:
        return True
    stop = end.start()
    is_abbreviation = _ABBREVIATION.search(text, max(stop - _MAX_ABBREVIATION_LENGTH, 0), stop)
    return not end["next"].islower() and not (end[0] == "." and is_abbreviation)


def replace_unprintable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def format_cause(error: BaseException, max_length: int = 300) -> str:
    """Returns a library's error message, which may quote untrusted text, as one short line."""
    return " ".join(replace_unprintable(str(error)[:max_length]).split())
