from pathlib import Path

import pytest
import tensorflow as tf

from keras_qa import data, export, presets
from keras_qa.export.graph_ops import list_graph_ops
from keras_qa.models import QuestionAnswerer
from keras_qa.utils.limits import MAX_TEXT_BYTES
from tests import factories
from tests.export.helpers import make_minimal_model, run_saved_model
from tests.factories import FACT, FILLER, QUESTION

ALLOWED_OPS = set(Path(__file__).with_name("allowed_ops.txt").read_text().split())
VALID_ROWS = {
    "question": [QUESTION, "When was it completed?", QUESTION, "谁?"],
    "context": [FACT, FACT, FILLER * 60 + FACT, "İstanbul café\x00 北京 😀 Ann\u0301"],
}
INVALID_ROWS = {
    "question": ["", QUESTION, "\udcff", QUESTION, QUESTION],
    "context": [FACT, " ", FACT, "caf\udce9", "x" * (MAX_TEXT_BYTES + 1)],
}
CAUSES = ["question_empty", "context_empty", "question_not_utf8", "context_not_utf8"]


@pytest.mark.parametrize("name", ["default_model", "dcn_plus_paper"])
def test_moved_export_matches_the_model_beside_invalid_rows(name, request, tmp_path):
    if name == "default_model":
        qa, moved = map(request.getfixturevalue, ("default_model", "exported"))
    else:
        qa = factories.make_model(name)
        qa.export(tmp_path / "1", top_k=2)
        moved = (tmp_path / "1").rename(tmp_path / "moved")
    assert list_graph_ops(moved) - ALLOWED_OPS == set()

    mixed = {key: VALID_ROWS[key] + INVALID_ROWS[key] for key in VALID_ROWS}
    nothing = {"question": [""], "context": [""]}
    best, ranked, alone = run_saved_model(
        moved, ("serving_default", mixed), ("top_k", VALID_ROWS), ("serving_default", nothing)
    )
    expected = qa.answer(**VALID_ROWS, top_k=2)
    for key, empty in {"answer": "", "score": 0, "start": 0, "end": 0}.items():
        # The signature pads a row that has fewer than `top_k` spans.
        expected_values = [([a[key] for a in answers] + [empty])[:2] for answers in expected]
        assert ranked[key] == [pytest.approx(row, abs=1e-4) for row in expected_values]
        assert best[key] == pytest.approx(
            [row[0] for row in expected_values] + [empty] * 5, abs=1e-4
        )
        assert alone[key] == [empty]
    assert best["status"] == ["ok"] * 4 + [*CAUSES, "context_too_long"]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[] if name == presets.DEFAULT else [pytest.mark.slow])
        for name in presets.list_builtin_presets()
    ],
)
def test_export_of_preset_matches_answer(name, real_data, request, tmp_path):
    if name == presets.DEFAULT:
        qa, moved = map(request.getfixturevalue, ("default_model", "exported"))
    else:
        qa = QuestionAnswerer.from_preset(name)
        qa.export(tmp_path / "1")
        moved = (tmp_path / "1").rename(tmp_path / "moved")
    assert list_graph_ops(moved) - ALLOWED_OPS == set()
    dev = data.read(real_data / "squad-dev-v1.1.json.gz")[:1000]
    article = "\n\n".join(dict.fromkeys(example.context for example in dev))
    inputs = {
        "question": [*(e.question for e in dev), dev[0].question, *VALID_ROWS["question"]],
        "context": [*(e.context for e in dev), article, *VALID_ROWS["context"]],
    }
    (served,) = run_saved_model(moved, ("serving_default", inputs))
    expected = qa.answer(**inputs)
    for key in ("answer", "score", "start", "end"):
        assert served[key] == pytest.approx([answer[key] for answer in expected], abs=1e-4)


def test_export_refuses_unequal_batch_sizes(tmp_path):
    make_minimal_model().export(tmp_path / "1")
    signature = tf.saved_model.load(str(tmp_path / "1")).signatures["serving_default"]
    with pytest.raises(tf.errors.InvalidArgumentError, match="equal batch sizes"):
        signature(question=tf.constant(["a"]), context=tf.constant(["a", "a a"]))


def test_versions_count_up_and_are_never_overwritten(default_model, tmp_path):
    assert export.get_next_version_path(tmp_path / "new") == tmp_path / "new" / "1"
    for name in ("2", "10", "notes"):
        (tmp_path / name).mkdir()
    assert export.get_next_version_path(tmp_path) == tmp_path / "11"
    with pytest.raises(ValueError, match="never overwrites"):
        default_model.export(tmp_path)


def test_export_that_fails_its_check_leaves_nothing(tmp_path):
    qa = make_minimal_model()
    qa.backbone.reader.noisy = True
    with pytest.raises(ValueError, match="RandomUniform"):
        qa.export(tmp_path / "1")
    assert not list(tmp_path.iterdir())
