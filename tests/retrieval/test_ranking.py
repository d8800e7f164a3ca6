import math

import pytest

from keras_qa.retrieval.chunking import Passage
from keras_qa.retrieval.document import SourceMap
from keras_qa.retrieval.ranking import Candidate, Features, build_candidates, rank_candidates
from keras_qa.retrieval.store import Hit

ZEROS = Features(*[0.0] * len(Features._fields))


def make_hit(text, heading="", bm25=1.0):
    return Hit("a.txt", Passage(text, 0, heading, SourceMap.from_lines(text)), bm25)


def test_rank_candidates_merges_equal_answers_and_keeps_signs_apart():
    odds = {"-70": 4, "the Navy": 2, "navy": 3, "70": 2}
    candidates = [
        Candidate(make_hit(text), 0, len(text), ZEROS._replace(bias=math.log(value)))
        for text, value in odds.items()
    ]
    ranked = rank_candidates(candidates, ZEROS._replace(bias=1))
    assert [candidate.text for candidate, _ in ranked] == ["navy", "-70", "70"]
    # The class "none is correct" has odds 1, so the total is 12.
    assert [score for _, score in ranked] == pytest.approx([5 / 12, 4 / 12, 2 / 12])


def test_build_candidates_computes_features_and_drops_spans_in_heading():
    hit = make_hit("The red lamp is old. Ann Lamp lit it.", heading="Pier", bm25=5.0)
    idf = {"lit": 1.0, "red": 2.0, "lamp": 3.0, "pier": 0.5, "night": 3.5}
    answers = [
        {"answer": "Pier", "score": 0.1, "start": 0, "end": 4},
        {"answer": "Ann Lamp", "score": 0.8, "start": 26, "end": 34},
    ]
    (candidate,) = build_candidates(list(idf), idf, [hit], [answers])
    assert candidate.text == "Ann Lamp"
    assert candidate.features._asdict() == pytest.approx(
        {
            "bias": 1,
            "reader_log_odds": math.log(4),
            "bm25": 0.5,
            "best_bm25": 0.5,
            "passage_coverage": 0.65,
            "sentence_coverage": 0.45,
            "bigram_coverage": 0.25,
            "question_overlap": 0.5,
        }
    )


def test_build_candidates_drops_section_number():
    hit = make_hit("2.1 What is it?\nVersion 2.1", heading="A > What is it?")
    answers = [{"answer": "2.1", "score": 0.5, "start": n, "end": n + 3} for n in (16, 40)]
    assert [candidate.start for candidate in build_candidates([], {}, [hit], [answers])] == [24]
