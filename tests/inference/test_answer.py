import concurrent.futures
import dataclasses
import os
import subprocess
import sys

import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from keras_qa import data, presets
from keras_qa.evaluation import squad_metrics
from keras_qa.inference.call_splitting import split_rows
from keras_qa.inference.graph import ScoreParameters
from keras_qa.models import QuestionAnswerer
from keras_qa.runtime import Predictor
from keras_qa.utils.limits import MAX_TEXT_BYTES
from tests import factories
from tests.factories import FACT, FILLER, QUESTION
from tools.samples import group_by_paragraph

EMPTY = {"answer": "", "score": 0.0, "start": 0, "end": 0}
F1_FLOORS = {"qanet_minilm_en": 82, "qanet_tiny_en": 77, "dcn_plus_tiny_en": 74, "dcn_tiny_en": 71}


def assert_same_answers(actual, expected):
    assert actual == [e | {"score": pytest.approx(e["score"], abs=1e-4)} for e in expected]


def test_answer_return_type_follows_the_arguments(default_model):
    one = default_model.answer(question=QUESTION, context=FACT)
    assert one | {"score": 0} == {"answer": "Margaret Olsen", "score": 0, "start": 47, "end": 61}
    assert 0.5 < one["score"] <= 1
    assert default_model.answer(QUESTION, FACT, top_k=1) == [one]
    assert (
        default_model.answer([QUESTION], FACT) == default_model.answer(QUESTION, (FACT,)) == [one]
    )
    assert default_model.answer([QUESTION], [FACT], top_k=1) == [[one]]
    assert default_model.answer([], FACT) == []


@pytest.mark.parametrize("before", [0, 19, 23, 300])
def test_answer_reads_all_windows_of_a_long_context(default_model, before):
    context = f"{FILLER * before}{FACT} {FILLER * (300 - before)}"
    answer = default_model.answer(QUESTION, context)
    assert (answer["answer"], answer["start"]) == ("Margaret Olsen", len(FILLER) * before + 47)


def test_ranked_answers_do_not_overlap_and_a_smaller_k_is_a_prefix(default_model):
    ranked = default_model.answer(QUESTION, FILLER * 40 + FACT, top_k=8)
    assert [a["score"] for a in ranked] == sorted((a["score"] for a in ranked), reverse=True)
    spans = sorted((a["start"], a["end"]) for a in ranked)
    assert len(spans) == 8 and all(spans[i][1] <= spans[i + 1][0] for i in range(7))
    assert default_model.answer(QUESTION, FILLER * 40 + FACT, top_k=3) == ranked[:3]
    assert [a["answer"] for a in default_model.answer(QUESTION, "Olsen", top_k=5)] == ["Olsen"]


def test_encoded_context_gives_the_same_answers_from_its_stored_states(default_model):
    questions, text = [QUESTION, "What do farmers sow?", QUESTION], FILLER * 50 + FACT
    encoded = default_model.encode(text)
    expected = default_model.answer(questions, [text, text, FILLER])
    assert_same_answers(default_model.answer(questions, [encoded, encoded, FILLER]), expected)
    assert default_model.answer(QUESTION, default_model.encode("")) == EMPTY
    encoded.window_states = encoded.window_states._replace(
        vectors=0 * encoded.window_states.vectors
    )
    assert default_model.answer(QUESTION, encoded)["score"] < 0.9 * expected[0]["score"]


@pytest.mark.parametrize("changed", ["embedding_row", "last_value"])
def test_encoded_context_is_encoded_again_after_a_small_weight_change(changed):
    qa, text = factories.make_model(), "Now Ann lives in Oslo."
    qa.run_eagerly = True
    encoded, encoder = qa.encode(text), qa.backbone.encoder
    encoded.window_states = encoded.window_states._replace(vectors=-encoded.window_states.vectors)
    assert qa.answer(QUESTION, encoded) != qa.answer(QUESTION, text)
    if changed == "embedding_row":
        weight, index = encoder.token_encoder.embeddings, (max(encoded.token_ids.numpy()), -1)
    else:
        weight, index = max(encoder.text_layer.weights, key=lambda w: np.prod(w.shape)), (-1, -1)
    values = np.array(weight)
    values[index] += 1e-3
    weight.assign(values)
    assert qa.answer(QUESTION, encoded) == qa.answer(QUESTION, text)


@pytest.mark.parametrize(
    "question, context, expected",
    [
        ("At what temperature is it stored?", "Store the vaccine at -70 °C until use.", "-70 °C"),
        (
            "Who runs the laboratory?",
            "Ana Roy runs the shop. Ben Ash runs the labo-\nratory. Cy Lund runs the mill.",
            "Ben Ash",
        ),
        (FILLER * 4 + QUESTION, FACT, "Margaret Olsen"),
        (f"When was it completed? {FILLER * 4}", FACT, "1874"),
    ],
    ids=["sign", "hyphen", "question_last", "question_first"],
)
def test_answer_applies_the_text_rules(default_model, question, context, expected):
    assert default_model.answer(question, context)["answer"] == expected


def test_answer_takes_dicts(default_model):
    row, expected = {"question": QUESTION, "context": FACT}, default_model.answer(QUESTION, FACT)
    assert default_model.answer(row) == expected
    assert_same_answers(default_model.answer([row, row]), [expected, expected])


def test_answer_in_a_forked_process_is_refused(default_model, monkeypatch):
    child_id = os.getpid() + 1
    monkeypatch.setattr(os, "getpid", lambda: child_id)
    with pytest.raises(RuntimeError, match="spawn"):
        default_model.answer(QUESTION, FACT)


def test_answer_rows_refuses_unequal_batch_sizes(default_model):
    graph = default_model._get_predictor().graph
    with pytest.raises(tf.errors.InvalidArgumentError, match="equal batch sizes"):
        graph.answer_rows(["a"], ["b", "c"], 1, ScoreParameters(1.0, 1.0, 0.0))


def test_split_rows_counts_a_large_question_once():
    questions, rows_by_context = ["a" * 1_000_000] * 3, {"x": [0], "y": [1], "z": [2]}
    assert list(split_rows(questions, rows_by_context)) == [[0, 1, 2]]
    questions[2] = "b" * 1_000_000
    assert list(split_rows(questions, rows_by_context)) == [[0, 1], [2]]


def test_calibration_moves_scores_to_the_fraction_of_correct_answers():
    qa, examples = factories.make_model(no_answer_threshold=0.5), factories.make_examples(100)
    qa.run_eagerly = True
    texts = data.get_questions_and_contexts(examples)
    before = [answer["answer"] for answer in qa.answer(*texts)]
    labelled = [
        dataclasses.replace(e, answers=(data.GoldAnswer(text if i % 4 else "wrong", None),))
        for i, (e, text) in enumerate(zip(examples, before, strict=True))
    ]
    accuracy = qa.calibrate(labelled)["exact_match"] / 100
    after = qa.answer(*texts)
    assert [answer["answer"] for answer in after] == before and accuracy == pytest.approx(0.75)
    assert sum(answer["score"] for answer in after) / len(after) == pytest.approx(
        accuracy, abs=0.05
    )


def test_allow_no_answer_ranks_the_empty_answer_first(default_model):
    found, abstained = default_model.answer(QUESTION, [FACT, FILLER], top_k=2, allow_no_answer=True)
    assert found[0]["answer"] == "Margaret Olsen"
    assert abstained[0] | {"score": 0} == EMPTY and abstained[0]["score"] > 0.5
    assert_same_answers(abstained[1:], [default_model.answer(QUESTION, FILLER)])
    with pytest.raises(ValueError, match="no_answer_threshold"):
        factories.make_model().answer(QUESTION, FACT, allow_no_answer=True)


def test_empty_texts_get_the_empty_answer(default_model):
    assert default_model.answer("", "") == EMPTY
    assert (
        default_model.answer(["", " \n", QUESTION, QUESTION], [FACT, FACT, "", "\t"]) == [EMPTY] * 4
    )


def test_answers_do_not_depend_on_other_rows_or_threads(default_model):
    questions = [QUESTION, "When was it completed?", "", "What do farmers sow? " * 30] * 4
    contexts = [context for context in (FACT, FILLER * 50 + FACT, "x", FILLER) for _ in range(4)]
    serial = list(map(default_model.answer, questions, contexts))
    assert_same_answers(default_model.answer(questions, contexts), serial)
    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        assert_same_answers(list(pool.map(default_model.answer, questions, contexts)), serial)


def test_new_input_sizes_are_not_retraced(default_model, monkeypatch):
    default_model.answer(QUESTION, FACT)
    monkeypatch.setattr("keras_qa.inference.graph.AnswerGraph.answer", None)
    for count in range(1, 30, 4):
        assert len(default_model.answer([QUESTION] * count, FILLER * count, top_k=count)) == count


def test_request_too_large_for_one_call_keeps_its_order(default_model, monkeypatch):
    questions, contexts = [QUESTION, "When was it completed?"] * 3, [FACT] * 5 + [FILLER]
    whole = default_model.answer(questions, contexts)
    monkeypatch.setattr("keras_qa.inference.call_splitting._LOGITS_PER_CALL", 2 * len(FACT))
    assert_same_answers(default_model.answer(questions, contexts), whole)


@given(
    st.text("Ann .\n\x00\x1b\u00a0\u200b\u0301éİßﬁ北京한국어😀\u200d", max_size=40), st.booleans()
)
def test_offsets_are_exact_in_awkward_text(default_model, text, surrogate):
    context = "\ud800" * surrogate + text
    for answer in default_model.answer("Who?", context, top_k=3):
        assert context[answer["start"] : answer["end"]] == answer["answer"]
        assert 0 <= answer["score"] <= 1 and bool(answer["answer"]) == (answer != EMPTY)


@pytest.mark.parametrize(
    "arguments, message",
    [
        ((["a", "b"], ["c"]), "2 questions and 1 contexts"),
        ((None, FACT), "`question` must be a string.*NoneType"),
        ((QUESTION, [FACT, float("nan")]), r"`context\[1\]` must be a string.*float"),
        ((QUESTION, b"text"), "bytes"),
        ((QUESTION, FACT, 0), "top_k"),
        ((QUESTION, "é" * (MAX_TEXT_BYTES // 2 + 1)), "at most 16,000,000 bytes"),
    ],
)
def test_bad_arguments_name_the_cause(default_model, arguments, message):
    with pytest.raises(ValueError, match=message):
        default_model.answer(*arguments)


def test_answers_follow_training_and_survive_a_keras_file(tmp_path):
    qa, examples = factories.make_model(), factories.make_examples()
    texts = data.get_questions_and_contexts(examples)
    expected = [e.answers[0].text for e in examples]
    assert [a["answer"] for a in qa.answer(*texts)] != expected
    qa.optimizer.learning_rate = 0.02
    qa.fit(qa.dataset(examples, 16).repeat(), steps_per_epoch=120, verbose=0)
    assert [a["answer"] for a in qa.answer(*texts)] == expected

    qa.save(tmp_path / "qa.keras")
    qa.preprocessor.max_answer_length = 1
    assert "New York" in expected and all(" " not in a["answer"] for a in qa.answer(*texts))
    program = f"""
import keras, keras_qa.models
qa = keras.saving.load_model({str(tmp_path / "qa.keras")!r})
assert [a["answer"] for a in qa.answer(*{texts!r})] == {expected!r}"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=factories.ROOT)


@pytest.mark.parametrize("name", presets.list_builtin_presets())
@pytest.mark.parametrize(
    "engine", [Predictor, pytest.param(QuestionAnswerer, marks=pytest.mark.slow)]
)
def test_builtin_presets_keep_their_accuracy(real_data, name, engine):
    examples = data.read(real_data / "squad-dev-v1.1.json.gz")
    examples = [example for group in group_by_paragraph(examples)[::10] for example in group]
    qa = engine.from_preset(name)
    answers = qa.answer(*data.get_questions_and_contexts(examples))
    assert (
        squad_metrics.compute_metrics(examples, [a["answer"] for a in answers])["f1"]
        > F1_FLOORS[name]
    )


TICKET = "Customer: Dana Whitfield\nPriority: P1\nOrder ID: A-99812-XZ\nStatus: Open"


@pytest.mark.parametrize(
    "question, context, expected",
    [
        ("Who is the customer?", TICKET, "Dana Whitfield"),
        ("What is the order ID?", TICKET, "A-99812-XZ"),
        ("At what temperature should it be stored?", "Store it at -70 °C until use.", "-70 °C"),
    ],
)
def test_default_preset_respects_line_breaks_and_signs(default_model, question, context, expected):
    assert default_model.answer(question, context)["answer"] == expected
