"""Turns text into the terms that BM25 matches."""

import re
import unicodedata

from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

# Thai, Lao, Myanmar, Khmer, kana and Han are written without spaces: each character is a term.
_UNSEGMENTED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
# Rare in documents and frequent in questions, so BM25 would take them for keywords.
_QUESTION_WORDS = "what which who whom whose when where why how many much do does did can i my s"
_MAX_TERM_BYTES = 128

ANALYZER = (
    TextAnalyzerBuilder(Tokenizer.simple())
    .filter(Filter.remove_long(_MAX_TERM_BYTES))
    .filter(Filter.lowercase())
    .filter(Filter.ascii_fold())
    .filter(Filter.stopword("english"))
    .filter(Filter.custom_stopword(_QUESTION_WORDS.split()))
    .filter(Filter.stemmer("english"))
    .build()
)


def extract_terms(text: str) -> list[str]:
    """Returns the lower-case English stems of `text`, without stop words.

    >>> extract_terms("Who designed the café's lighthouses?")
    ['design', 'cafe', 'lighthous']
    """
    return ANALYZER.analyze(normalize_text(text))


def normalize_text(text: str) -> str:
    """Prepares the input of `ANALYZER`."""
    if text.isascii():
        return text
    # File names and command-line arguments may contain lone surrogates, which Tantivy rejects.
    text = text.encode(errors="replace").decode().replace("\N{SOFT HYPHEN}", "")
    return _UNSEGMENTED.sub(r" \g<0> ", unicodedata.normalize("NFKC", text))
