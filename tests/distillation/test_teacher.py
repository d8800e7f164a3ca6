import numpy as np
import pytest

from keras_qa.data import SoftLabels
from keras_qa.distillation import Teacher
from tests.augment.checkpoints import save_extractive_model

PAIRS = [("Who ran?", "Ann ran home."), ("Where did Bob go today?", "He went to Oslo, by train.")]


@pytest.mark.parametrize("model_type", ["bert", "distilbert", "roberta", "electra"])
def test_label_questions_matches_transformers(tmp_path, monkeypatch, model_type):
    monkeypatch.setattr("keras_qa.augment.engines._QUANTIZATION", "float32")
    name = save_extractive_model(tmp_path / "model", model_type)
    transformers = pytest.importorskip("transformers")
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModelForQuestionAnswering.from_pretrained(name)
    teacher = Teacher(name)
    teacher.supports_no_answer = True
    for pair, labels in zip(PAIRS, teacher.label_questions(PAIRS), strict=True):
        inputs = tokenizer(*pair, return_tensors="pt")
        indices = [i for i, sequence in enumerate(inputs.sequence_ids()) if sequence == 1]
        odds = []
        for boundary, logits in enumerate(model(**inputs).to_tuple()):
            weights = np.exp(logits[0].detach().numpy() / 1.25)
            total = weights[indices].sum()
            expected = {inputs[0].offsets[i][boundary]: weights[i] / total for i in indices}
            offsets, probabilities = labels[2 * boundary : 2 * boundary + 2]
            assert probabilities == pytest.approx([expected[o] for o in offsets], abs=2e-4)
            assert probabilities == pytest.approx(sorted(expected.values())[:-9:-1], abs=2e-4)
            odds.append(total / weights[0])
        mean_odds = np.sqrt(np.prod(odds))
        assert labels.answer_probability == pytest.approx(mean_odds / (1 + mean_odds), abs=2e-4)


@pytest.fixture
def teacher(tmp_path):
    """Answers with the character Z, and abstains if there is none."""
    teacher = Teacher(save_extractive_model(tmp_path / "model"))
    scores = {"Z": 20.0, "[CLS]": 10.0}
    teacher._network.compute_logits = lambda windows: [
        np.array([[scores.get(token, 0.0)] * 2 for token in window.tokens]) for window in windows
    ]
    return teacher


@pytest.mark.parametrize("line_count", [0, 7, 8, 9, 60])
def test_label_questions_maps_offsets_from_any_window_to_source(teacher, line_count):
    context = "  Key:  välue 😀\r\n" * line_count + "Code: Z\n\n" + "More text. " * 30
    [labels] = teacher.label_questions([("A long question? " * 50, context)])
    start = context.index("Z")
    assert (labels.start_offsets, labels.end_offsets) == ((start,), (start + 1,))
    assert labels.start_probabilities[0] > 0.99 and labels.answer_probability > 0.99


def test_label_questions_abstains_on_unrelated_or_blank_context(teacher):
    unrelated, blank = teacher.label_questions([("Who?", "It rained."), ("Who?", " \n")])
    assert teacher.supports_no_answer and unrelated.answer_probability < 0.01
    assert blank == SoftLabels((), (), (), (), 0.0)


def test_label_questions_ignores_null_logit_of_teacher_that_never_abstains(teacher):
    teacher._network.compute_logits = lambda windows: [np.zeros((len(w), 2)) for w in windows]
    [labels] = teacher.label_questions([("Who?", "A")])
    assert not teacher.supports_no_answer and labels.answer_probability == 1


def test_teacher_rejects_checkpoint_without_span_head(tmp_path):
    teacher = Teacher(save_extractive_model(tmp_path / "model", has_head=False))
    with pytest.raises(ValueError, match=r"not an extractive .* qa_outputs"):
        teacher.label_questions(PAIRS)
