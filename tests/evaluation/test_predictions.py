import json

import pytest

from keras_qa.evaluation import error_analysis, predictions, squad_metrics
from keras_qa.utils.files import check_output
from tests import factories

EXAMPLES = factories.make_examples(2)
ANSWERS = [{"answer": "=Now", "score": 0.5, "start": 0, "end": 3}] * len(EXAMPLES)


@pytest.mark.parametrize("suffix", predictions.SUFFIXES)
def test_is_predictions_file_recognizes_written_predictions(tmp_path, suffix):
    predictions.write_predictions(path := tmp_path / f"a{suffix}", EXAMPLES, ANSWERS)
    assert predictions.is_predictions_file(path)


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.csv", "id,question,answer,context\n1,Q,A,C\n"),
        ("a.jsonl", '{"id": 1, "question": "Q", "answer": "A", "context": "C"}\n'),
        ("a.jsonl", "5\n"),
        ("a.json", json.dumps({"name": "Ann"}, indent=2) + "\n"),
        ("a.json", '{"data": []}\n'),
    ],
)
def test_is_predictions_file_protects_other_files(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(ValueError, match="--overwrite"):
        check_output(
            tmp_path / name, predictions.SUFFIXES, is_own_output=predictions.is_predictions_file
        )


@pytest.mark.parametrize("count", [0, 2])
@pytest.mark.parametrize("suffix", [".csv", ".jsonl"])
def test_is_misses_file_recognizes_written_misses(tmp_path, suffix, count):
    metrics = squad_metrics.compute_example_metrics(EXAMPLES, [a["answer"] for a in ANSWERS])
    misses = error_analysis.find_worst_predictions(EXAMPLES, ANSWERS, metrics, count)
    predictions.write_rows(path := tmp_path / f"a{suffix}", misses)
    assert predictions.is_misses_file(path) and not predictions.is_predictions_file(path)
