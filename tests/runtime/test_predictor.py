import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from keras_qa import presets
from keras_qa.runtime import Predictor, has_litert_model
from keras_qa.runtime.network import Network
from keras_qa.utils.limits import MAX_TEXT_BYTES
from tests.factories import FACT, FILLER, QUESTION, ROOT

PRESET = "qanet_tiny_en"
LONG_CONTEXT = FILLER * 50 + FACT + " " + FILLER * 10
UNRELATED_QUESTION = "What is the boiling point of mercury?"
ROWS = [
    (QUESTION, FACT),
    ("When was the lighthouse completed?", FACT),
    (QUESTION, LONG_CONTEXT),
    (QUESTION, f"İstanbul café\x00 北京 😀 \udcff. {FACT}"),
    ("", FACT),
    (QUESTION, " "),
    (UNRELATED_QUESTION, FACT),
    (QUESTION, FACT),
]
QUESTIONS, CONTEXTS = map(list, zip(*ROWS, strict=True))


@pytest.fixture(scope="module")
def predictor():
    return Predictor.from_preset(PRESET, num_threads=2)


@pytest.fixture
def preset_copy(tmp_path):
    return shutil.copytree(presets.resolve_preset(PRESET), tmp_path / "preset")


def update_json(path, keys, value):
    content = parent = json.loads(path.read_text())
    for key in keys[:-1]:
        parent = parent[key]
    parent[keys[-1]] = value
    path.write_text(json.dumps(content))


@pytest.mark.parametrize("name", presets.list_builtin_presets())
def test_builtin_preset_has_a_current_litert_file(name):
    assert has_litert_model(name), "Run `python -m tools.convert_presets`."
    assert Predictor.from_preset(name).answer(QUESTION, FACT)["answer"] == "Margaret Olsen"


@pytest.mark.parametrize("allow_no_answer", [False, True])
def test_answer_matches_the_tensorflow_engine(default_model, allow_no_answer):
    arguments = QUESTIONS, CONTEXTS, 2, allow_no_answer
    results = zip(
        Predictor.from_preset().answer(*arguments), default_model.answer(*arguments), strict=True
    )
    for actual, expected in results:
        assert len(actual) == len(expected)
        assert actual[0]["score"] == pytest.approx(expected[0]["score"], abs=0.05)
        if expected[0]["score"] > 0.5:
            assert actual[0] | {"score": 0} == expected[0] | {"score": 0}


def test_predictor_row_does_not_depend_on_other_rows_or_on_threads(predictor):
    serial = Predictor.from_preset(PRESET, num_threads=1)
    expected = [serial.answer(*row, top_k=3) for row in ROWS]
    results = predictor.answer(QUESTIONS, CONTEXTS, top_k=3)
    assert results == expected and results[0][0] is not results[-1][0]
    with ThreadPoolExecutor(4) as executor:
        concurrent = executor.map(lambda row: predictor.answer(*row, top_k=3), ROWS * 3)
    assert list(concurrent) == expected * 3


def test_top_k_gives_disjoint_exact_spans_until_none_is_left(predictor):
    answers = predictor.answer(QUESTION, FACT, top_k=1000)
    assert answers[:2] == predictor.answer(QUESTION, FACT, top_k=2)
    assert all(FACT[a["start"] : a["end"]] == a["answer"] != "" for a in answers)
    positions = [i for a in answers for i in range(a["start"], a["end"])]
    assert len(positions) == len(set(positions))
    scores = [a["score"] for a in answers]
    assert scores == sorted(scores, reverse=True)


def test_predict_reports_a_status_for_each_row(predictor):
    too_long = "x" * (MAX_TEXT_BYTES + 1)
    rows = {
        "ok": (QUESTION, FACT),
        "question_empty": (" ", FACT),
        "context_empty": (QUESTION, ""),
        "question_too_long": (too_long, FACT),
        "context_too_long": (QUESTION, too_long),
    }
    accepted, *refused = predictor.predict(*zip(*rows.values(), strict=True))
    assert [p.status for p in (accepted, *refused)] == list(rows)
    assert accepted.no_answer_score < 0.5
    empty = {"answer": "", "score": 0, "start": 0, "end": 0}
    assert all((p.answers, p.no_answer_score) == ([empty], 1) for p in refused)


def test_predictor_encodes_each_question_and_window_once(monkeypatch):
    predictor, lengths = Predictor.from_preset(PRESET, num_threads=1), []
    encode_tokens = Network.encode_tokens

    def record_length(self, features, start, length):
        lengths.append(length)
        return encode_tokens(self, features, start, length)

    monkeypatch.setattr(Network, "encode_tokens", record_length)
    predictor.answer(["who", "who is", "who"], ["a b c", "a b c", "a b c d"])
    assert sorted(lengths) == [1, 2, 3, 4]
    encoded = predictor.encode(LONG_CONTEXT)
    lengths.clear()
    predictor.answer("who", encoded)
    assert lengths == [1]


def test_encoded_context_gives_the_answers_of_its_text(predictor):
    other_model = Predictor.from_preset("dcn_tiny_en")
    for text in (LONG_CONTEXT, ""):
        expected = predictor.answer(QUESTIONS[:2], text, top_k=2)
        for encoded in (predictor.encode(text), other_model.encode(text)):
            assert predictor.answer(QUESTIONS[:2], encoded, top_k=2) == expected


def test_answers_are_unchanged_when_a_long_context_replaces_the_interpreter(predictor, monkeypatch):
    expected = predictor.answer(QUESTIONS[:2], LONG_CONTEXT)
    monkeypatch.setattr("keras_qa.runtime.network._MAX_RETAINED_TOKENS", 100)
    assert [predictor.answer(QUESTIONS[:2], LONG_CONTEXT) for _ in range(2)] == [expected] * 2


def test_many_questions_on_one_context_keep_their_order(predictor, monkeypatch):
    monkeypatch.setattr("keras_qa.runtime.predictor._MAX_GROUP_SIZE", 2)
    assert predictor.answer(QUESTIONS, FACT) == [predictor.answer(q, FACT) for q in QUESTIONS]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
def test_forked_child_answers_and_exits_without_tensorflow():
    program = f"""
import os, signal, sys
sys.modules.update(dict.fromkeys(["tensorflow", "keras", "h5py"]))
from keras_qa.runtime import Predictor
predictor = Predictor.from_preset({PRESET!r}, num_threads=2)
def answer():
    return [predictor.answer({QUESTION!r}, text) for text in {[FACT, LONG_CONTEXT]!r}]
expected = answer()
if os.fork() == 0:
    signal.alarm(300)
    sys.exit(answer() != expected)
sys.exit(os.wait()[1] != 0 or answer() != expected)"""
    result = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()


def test_calibration_and_threshold_change_without_a_conversion(preset_copy):
    update_json(preset_copy / "preset.json", ["model", "calibration"], [1e-6, 0.0])
    update_json(preset_copy / "preset.json", ["model", "no_answer_threshold"], 0.0)
    predictor = Predictor.from_preset(preset_copy)
    assert predictor.answer(QUESTION, FACT)["score"] == pytest.approx(0.5, abs=1e-4)
    assert predictor.answer(QUESTION, FACT, allow_no_answer=True)["answer"] == ""


@pytest.mark.parametrize(
    "file, keys, value",
    [
        ("preset.json", ["weights_sha256"], "0" * 64),
        ("preset.json", ["model", "backbone", "config", "num_passes"], 2),
        ("preset.json", ["model", "no_answer_threshold"], None),
        ("preprocessor.json", ["config", "max_answer_length"], 3),
    ],
)
def test_stale_litert_file_is_refused(preset_copy, file, keys, value):
    update_json(preset_copy / file, keys, value)
    assert not has_litert_model(preset_copy)
    with pytest.raises(ValueError, match="converted from another model"):
        Predictor.from_preset(preset_copy)


@pytest.mark.parametrize("name", ["model.tflite", "weights.safetensors"])
@pytest.mark.parametrize("is_truncated", [False, True])
def test_corrupted_file_is_refused(preset_copy, name, is_truncated):
    content = bytearray((preset_copy / name).read_bytes())
    content[len(content) // 2] ^= 1
    (preset_copy / name).write_bytes(content[:1000] if is_truncated else content)
    with pytest.raises(ValueError, match=f"{name} is corrupted"):
        Predictor.from_preset(preset_copy)


def test_from_preset_refuses_an_invalid_thread_count():
    with pytest.raises(ValueError, match="num_threads=0"):
        Predictor.from_preset(PRESET, num_threads=0)
