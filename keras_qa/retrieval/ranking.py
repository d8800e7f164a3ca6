"""Ranks the reader's answers from several passages, and calibrates their scores.

The ranker is one multinomial logistic regression over all candidate spans and the class "none is
correct", whose logit is 0. The score of an answer is the total probability of its spans.
"""

import collections
import itertools
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from keras_qa.retrieval import fitted
from keras_qa.retrieval.chunking import Passage
from keras_qa.retrieval.store import Hit
from keras_qa.retrieval.terms import extract_terms
from keras_qa.utils.sentences import find_sentence_spans


class Features(NamedTuple):
    """The evidence for one span. Coverage is the IDF-weighted fraction of the question's terms."""

    bias: float
    reader_log_odds: float
    # BM25 scores are divided by the question's total IDF, to compare across collections.
    bm25: float
    best_bm25: float
    passage_coverage: float
    sentence_coverage: float
    bigram_coverage: float
    # The fraction of the span's terms that only repeat the question.
    question_overlap: float


WEIGHTS = Features(**fitted.WEIGHTS)


class Candidate(NamedTuple):
    """A span of `hit.passage.text`."""

    hit: Hit
    start: int
    end: int
    features: Features

    @property
    def text(self) -> str:
        return self.hit.passage.text[self.start : self.end]


def get_reader_context(hit: Hit) -> str:
    """The heading precedes the text, since a passage often leaves its subject unnamed."""
    return f"{hit.passage.heading}\n{hit.passage.text}"


def build_candidates(
    question_terms: list[str],
    idf: Mapping[str, float],
    hits: Sequence[Hit],
    reader_answers: Sequence[Sequence[Mapping[str, Any]]],
) -> Iterator[Candidate]:
    """Yields the spans of `reader_answers`, which has one list for each hit's reader context."""
    total_idf = sum(idf.values()) or 1.0
    question_bigrams = set(itertools.pairwise(question_terms))

    def compute_coverage(terms: Iterable[str]) -> float:
        return sum(idf[term] for term in idf.keys() & terms) / total_idf

    for hit, answers in zip(hits, reader_answers, strict=True):
        text = hit.passage.text
        heading_terms = extract_terms(hit.passage.heading)
        sentences = {span: extract_terms(text[slice(*span)]) for span in find_sentence_spans(text)}
        terms = [*heading_terms, *itertools.chain(*sentences.values())]
        shared_bigrams = question_bigrams.intersection(itertools.pairwise(terms))
        prefix_length = len(get_reader_context(hit)) - len(text)
        for answer in answers:
            start, end = answer["start"] - prefix_length, answer["end"] - prefix_length
            if start < 0 or not answer["answer"] or _is_section_number(hit.passage, start, end):
                continue
            nearby = (terms for (a, b), terms in sentences.items() if a < end and start < b)
            answer_terms = extract_terms(answer["answer"])
            score = min(max(answer["score"], 1e-7), 1 - 1e-7)
            features = Features(
                bias=1.0,
                reader_log_odds=math.log(score / (1 - score)),
                bm25=hit.bm25 / total_idf,
                best_bm25=hits[0].bm25 / total_idf,
                passage_coverage=compute_coverage(terms),
                sentence_coverage=compute_coverage(itertools.chain(heading_terms, *nearby)),
                bigram_coverage=len(shared_bigrams) / max(len(question_bigrams), 1),
                question_overlap=sum(t in idf for t in answer_terms) / max(len(answer_terms), 1),
            )
            yield Candidate(hit, start, end, features)


def rank_candidates(
    candidates: Sequence[Candidate], weights: Features = WEIGHTS
) -> list[tuple[Candidate, float]]:
    """Returns each distinct answer's most probable span and its score, best first."""
    logits = np.array([np.dot(candidate.features, weights) for candidate in candidates])
    probabilities = np.exp(logits - np.logaddexp.reduce(logits, initial=0.0))
    groups = collections.defaultdict[str, list[int]](list)
    for row in np.argsort(-probabilities, kind="stable"):
        groups[_normalize_answer(candidates[row].text)].append(row)
    ranked = [(candidates[rows[0]], float(probabilities[rows].sum())) for rows in groups.values()]
    return sorted(ranked, key=lambda pair: -pair[1])


def _is_section_number(passage: Passage, start: int, end: int) -> bool:
    """The reader mistakes the `2.1` of "2.1 What is R?" for the answer to that heading."""
    is_number = re.fullmatch(r"[\d.]+", passage.text[start:end])
    is_line_start = start == 0 or passage.text[start - 1] == "\n"
    precedes_heading = passage.text[end:].lstrip(". ").startswith(passage.section)
    return bool(is_number and is_line_start and passage.section and precedes_heading)


def _normalize_answer(text: str) -> str:
    """Keeps punctuation, unlike SQuAD's metric, since `-70` and `70` are different answers."""
    return re.sub(r"^(the|an?) ", "", " ".join(text.casefold().split()))
