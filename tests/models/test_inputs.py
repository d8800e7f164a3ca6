import numpy as np
import pandas as pd
import pytest
import tensorflow as tf

from keras_qa.models.inputs import read_examples
from keras_qa.models.span_model import SpanModel
from tests import factories

EXAMPLES = factories.make_examples(4)
X = {"question": [e.question for e in EXAMPLES], "context": [e.context for e in EXAMPLES]}
Y = [example.answers[0].text for example in EXAMPLES]
COLUMNS = X | {"answer": Y}
SQUAD_COLUMNS = X | {
    "answers": {"text": [[y] for y in Y], "answer_start": [[e.spans[0][0]] for e in EXAMPLES]}
}
from_slices = tf.data.Dataset.from_tensor_slices
INPUTS = {
    "examples": lambda: (EXAMPLES,),
    "generator": lambda: (iter(EXAMPLES),),
    "dicts": lambda: (pd.DataFrame(COLUMNS).to_dict("records"),),
    "data_frame": lambda: (pd.DataFrame(COLUMNS),),
    "columns": lambda: (COLUMNS,),
    "x_and_y": lambda: (X, np.array(Y)),
    "tensors": lambda: ({name: tf.constant(column) for name, column in X.items()}, Y),
    "tf_rows": lambda: (from_slices(COLUMNS),),
    "tf_batched_pairs": lambda: (from_slices((X, Y)).batch(3),),
    "tf_squad_rows": lambda: (from_slices(SQUAD_COLUMNS),),
}


@pytest.fixture(scope="module")
def qa():
    model = factories.make_model()
    model.compile(run_eagerly=True)
    return model


@pytest.mark.parametrize("name", INPUTS)
def test_read_examples_gives_the_same_examples_for_each_structure(name):
    examples = read_examples(*INPUTS[name]())
    assert list(map(get_fields, examples)) == list(map(get_fields, EXAMPLES))


def get_fields(example):
    return example.question, example.context, example.answers


@pytest.mark.parametrize(
    "arguments, message",
    [
        ((None,), "Expected one of"),
        (([],), "Expected one of"),
        ((["Who?", "Where?"],), "Expected one of"),
        (({"question": "Who?", "context": "Ann."},), "Expected one of"),
        ((EXAMPLES, Y), "`y` is only used"),
        ((X, Y[:3]), "same length"),
        ((from_slices(Y),), "Expected one of"),
        ((from_slices((X["question"], X["context"])),), "Expected one of"),
        ((from_slices(COLUMNS).repeat(),), "must be finite"),
        ((X,), "None of the 8 examples has an answer"),
    ],
)
def test_fit_explains_an_unsupported_input(qa, arguments, message):
    with pytest.raises(ValueError, match=message):
        qa.fit(*arguments)


def test_evaluate_gives_the_same_logs_for_a_path_and_packed_batches(qa, tmp_path):
    path = factories.write_squad(tmp_path / "train.json", EXAMPLES)
    expected = qa.evaluate(qa.dataset(EXAMPLES, 8, shuffle=False), verbose=0)
    assert qa.evaluate(path, batch_size=8, verbose=0) == pytest.approx(expected)


def test_preprocessed_dataset_gives_the_same_results_as_examples(qa):
    dataset = from_slices((X, {"answer": Y})).batch(4).map(qa.preprocessor)
    expected = qa.evaluate(EXAMPLES, batch_size=4, verbose=0)
    assert qa.evaluate(dataset, verbose=0) == pytest.approx(expected, rel=1e-5)
    predictions = qa.predict(from_slices(X).batch(5).map(qa.preprocessor), verbose=0)
    assert predictions["example_index"].tolist() == list(range(8))
    assert predictions["score"] == pytest.approx(qa.predict(X)["score"], rel=1e-3)


def test_predict_gives_one_answer_per_example_in_order(qa):
    predictions = qa.predict(from_slices(X).batch(3))
    expected = qa.answer(**X)
    assert {key: column.tolist() for key, column in predictions.items()} == {
        key: [answer[key] for answer in expected] for key in expected[0]
    }


@pytest.mark.parametrize(
    "options, expected_counts",
    [
        ({"validation_split": 0.5}, [4, 4]),
        ({"validation_data": (X, Y)}, [8, 8]),
        ({"validation_data": tuple(EXAMPLES[:2])}, [8, 2]),
    ],
)
def test_fit_batches_training_and_validation_data(qa, options, expected_counts, monkeypatch):
    def count_questions(self, x, y, batch_size, validation_data):
        assert y is batch_size is None
        batches = (dataset.as_numpy_iterator() for dataset in (x, validation_data))
        return [sum(np.count_nonzero(weight) for *_, weight in epoch) for epoch in batches]

    monkeypatch.setattr(SpanModel, "fit", count_questions)
    assert qa.fit(EXAMPLES, batch_size=4, **options) == expected_counts


def test_dataset_applies_noise(qa):
    def count_line_breaks(noise):
        ((x, _, _),) = qa.dataset(factories.make_examples(8), noise=noise)
        return int(tf.reduce_sum(x["context"]["follows_line_break"]))

    assert count_line_breaks(0) == 0 < count_line_breaks({"list_layout": 1})
