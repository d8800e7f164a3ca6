import pytest

from keras_qa.data import Example, GoldAnswer
from keras_qa.evaluation import error_analysis, squad_metrics


def example(*answers, id="q"):
    golds = tuple(GoldAnswer(text, 0) for text in answers)
    return Example("Q?", "", golds, id, is_impossible=not answers)


@pytest.mark.parametrize(
    "prediction, exact_match, f1",
    [("The  U.S. Navy!", 100, 100), ("navy navy", 0, 50), ("fleet of ships", 0, 50), ("", 0, 0)],
)
def test_metrics_use_the_closest_answer(prediction, exact_match, f1):
    scores = squad_metrics.compute_metrics([example("US navy", "a fleet")], [prediction])
    assert scores == {"exact_match": exact_match, "f1": f1, "total": 1}


def test_unanswerable_questions_want_an_empty_prediction_but_not_a_missing_one():
    examples = [example(id=name) for name in "abcd"]
    assert squad_metrics.compute_metrics(examples, {"a": "", "b": "guess", "c": "the"})["f1"] == 50


def test_unlabelled_examples_are_refused():
    with pytest.raises(ValueError, match="no answer to score"):
        squad_metrics.compute_metrics([Example("Q?", "text")], ["text"])


def test_chinese_and_japanese_are_scored_by_character():
    def f1(question, gold, prediction):
        return squad_metrics.compute_metrics(
            [Example(question, gold, (GoldAnswer(gold, 0),))], [prediction]
        )["f1"]

    assert f1("首都在哪里？", "北京市", "《北京》") == pytest.approx(80)
    assert f1("いつですか？", "1874年です", "1874年") == pytest.approx(200 / 3)
    assert f1("What does 北京 stand for here?", "北京市", "北京") == 0


def test_breakdown_groups_by_question_word_and_lengths():
    def example(question, answer, words):
        return Example(question, "w " * words, (GoldAnswer(answer, None),))

    examples = [
        example("To whom, and what?", "a b c d e", 99),
        example("Who?", "x", 100),
        example("Name the whole.", "x", 100),
    ]
    rows = squad_metrics.compute_example_metrics(examples, ["", "x", "x y"])
    f1 = {
        table: {name: round(scores["f1"]) for name, scores in groups.items()}
        for table, groups in error_analysis.compute_breakdown(examples, rows).items()
    }
    assert f1 == {
        "question_word": {"who": 50, "other": 67},
        "answer_length": {"1": 83, "4-5": 0},
        "passage_length": {"0-99": 0, "100-149": 83},
    }
