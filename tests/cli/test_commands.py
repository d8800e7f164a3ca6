import csv
import json
import logging
import os
import shutil
import subprocess
import sys

import pytest

from keras_qa import presets
from keras_qa.cli import main, shared
from keras_qa.data import Example
from keras_qa.runtime import Predictor, has_litert_model
from tests import factories
from tests.export.helpers import make_minimal_model
from tests.factories import FACT, QUESTION


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in a directory with `data.json`, and returns its standard output."""
    monkeypatch.chdir(tmp_path)
    # `main` keeps notices from the root logger, where other tests look for them.
    monkeypatch.setattr(logging.getLogger("keras_qa"), "propagate", True)
    monkeypatch.setattr(logging.getLogger("keras_qa"), "handlers", [])
    factories.write_squad(tmp_path / "data.json", factories.make_examples())

    def run(*arguments):
        main([str(argument) for argument in arguments])
        return capsys.readouterr().out

    return run


@pytest.fixture
def patch_model_loading(monkeypatch, default_model):
    for name in ("load_model", "load_for_one_question"):
        monkeypatch.setattr(f"keras_qa.cli.shared.{name}", lambda *arguments: default_model)


def run_python(*arguments):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("TF_")}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, env=environment, cwd=factories.ROOT
    )


def test_ask_prints_the_answer_and_nothing_else():
    result = run_python("-m", "keras_qa", "ask", "--question", QUESTION, "--context", FACT)
    assert (result.returncode, result.stdout, result.stderr) == (0, "Margaret Olsen\n", "")


@pytest.mark.parametrize(
    "arguments", [["--help"], ["presets"], ["ask", "--question", QUESTION, "--context", FACT]]
)
def test_help_and_ask_do_not_import_tensorflow(arguments):
    result = run_python("-X", "importtime", "-m", "keras_qa", *arguments)
    assert result.returncode == 0 and result.stdout
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "keras_qa.cli" in imported and not {"tensorflow", "keras"} & imported


@pytest.mark.parametrize("engine", ["litert", "tensorflow"])
def test_ask_prints_the_result_of_the_chosen_engine(
    run, patch_model_loading, default_model, engine
):
    reader = default_model if engine == "tensorflow" else Predictor.from_preset()
    ask = "ask", "--question", QUESTION, "--context", FACT, "--json", "--engine", engine
    assert json.loads(run(*ask)) == reader.answer(QUESTION, FACT)


def test_load_reader_uses_tensorflow_without_a_litert_file(
    patch_model_loading, default_model, tmp_path
):
    source = presets.resolve_preset(presets.DEFAULT)
    directory = shutil.copytree(source, tmp_path / "m", ignore=shutil.ignore_patterns("*.tflite"))
    assert isinstance(shared.load_reader(presets.DEFAULT), Predictor)
    assert shared.load_reader(str(directory)) is default_model
    with pytest.raises(ValueError, match="export --format litert"):
        shared.load_reader(str(directory), "litert")


@pytest.mark.parametrize("preset_value, expected", [(None, "true"), ("false", "false")])
def test_importing_tensorflow_enables_gpu_memory_growth_by_default(
    monkeypatch, preset_value, expected
):
    name = "TF_FORCE_GPU_ALLOW_GROWTH"
    monkeypatch.setattr(os, "environ", {name: preset_value} if preset_value else {})
    shared.import_tensorflow_quietly()
    assert os.environ[name] == expected


@pytest.mark.parametrize(
    "command, output",
    [
        ("predict --output", "out.csv"),
        ("predict --output", "out.json"),
        ("evaluate --misses", "out.csv"),
    ],
)
def test_unrelated_file_is_replaced_only_with_overwrite(run, capsys, tmp_path, command, output):
    arguments = *command.split(), output, "--data=data.json", "--preset=qanet_tiny_en"
    path = tmp_path / output
    path.write_text("question,context\nWho?,Ann\n")
    path.chmod(0o600)
    with pytest.raises(SystemExit):
        run(*arguments)
    assert "--overwrite" in capsys.readouterr().err and "Who?,Ann" in path.read_text()
    run(*arguments, "--overwrite")
    run(*arguments)  # the file is now an output of this command
    assert "Who?,Ann" not in path.read_text("utf-8") and path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "command", ["--debug evaluate --data x.csv", "evaluate --data x.csv --debug"]
)
def test_debug_raises_the_original_error(run, command):
    with pytest.raises(FileNotFoundError):
        run(*command.split())


def test_missing_package_affects_only_the_command_that_needs_it(run, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "keras_qa.cli.augment", None)
    for command, status, expected in ("--help", 0, "augment"), ("augment", 2, "not installed"):
        with pytest.raises(SystemExit) as exit:
            run(command)
        assert exit.value.code == status and expected in "".join(capsys.readouterr())


def test_export_litert_writes_a_preset_or_converts_one_in_place(run, monkeypatch, tmp_path):
    qa = make_minimal_model()
    qa.save_to_preset("m")
    monkeypatch.setattr(shared, "load_model", lambda preset: qa)
    export = "export", "--format=litert", "--preset=m", "--output"
    (tmp_path / "lite").mkdir()
    (tmp_path / "lite" / "notes.txt").write_text("kept")
    assert run(*export, "lite", "--overwrite") == "lite\n"
    assert has_litert_model("lite") and (tmp_path / "lite" / "notes.txt").read_text() == "kept"
    weights = (tmp_path / "m" / "weights.safetensors").read_bytes()
    run(*export, "m")
    assert (
        has_litert_model("m") and (tmp_path / "m" / "weights.safetensors").read_bytes() == weights
    )


def test_explain_writes_a_page_that_marks_the_answer(run, patch_model_loading, tmp_path):
    run("explain", "--question", QUESTION, "--context", FACT, "--output", "out/a.html")
    assert ">Margaret Olsen</mark>" in (tmp_path / "out" / "a.html").read_text()


def test_evaluate_writes_a_breakdown_and_misses(run, tmp_path):
    (tmp_path / "a.csv").write_text("Q;Text;Label\nWho?;Ann ran.;Ann\nWhen?;=1+1 today;today\n")
    (tmp_path / "p.json").write_text('{"0": "Ann", "1": "=1+1"}')
    flags = [
        "--columns",
        "question=Q,context=Text,answer=Label",
        "--breakdown",
        "--misses",
        "m.csv",
    ]
    lines = run("evaluate", "--data=a.csv", "--predictions=p.json", *flags).splitlines()
    assert [line.split() for line in lines[3:5]] == [
        ["who", "1", "100.0", "100.0"],
        ["when", "1", "0.0", "0.0"],
    ]
    (miss,) = csv.DictReader((tmp_path / "m.csv").read_text("utf-8-sig").splitlines())
    assert (miss["expected"], miss["predicted"]) == ("today", "'=1+1")


def test_evaluate_scores_a_predictions_file_like_the_model(run):
    run("predict", "--data", "data.json", "--output", "out/p.json")
    direct = json.loads(run("evaluate", "--data", "data.json", "--json"))
    assert (
        json.loads(run("evaluate", "--data=data.json", "--predictions=out/p.json", "--json"))
        == direct
    )
    assert direct["total"] == 16 and direct["f1"] > 30


def test_predict_keeps_row_order_and_escapes_formulas(run, tmp_path):
    factories.write_squad(
        tmp_path / "rows.json", [Example(q, FACT, id="x") for q in ("=1+1", QUESTION)]
    )
    run("predict", "--data", "rows.json", "--output", "p.csv")
    run("predict", "--data", "rows.json", "--output", "p.jsonl")
    table = list(csv.DictReader((tmp_path / "p.csv").read_text("utf-8-sig").splitlines()))
    lines = [json.loads(line) for line in (tmp_path / "p.jsonl").read_text().splitlines()]
    assert (table[0]["question"], lines[0]["question"]) == ("'=1+1", "=1+1")
    assert table[1]["answer"] == lines[1]["answer"] == "Margaret Olsen"


@pytest.mark.parametrize(
    "name, exact_match, f1",
    [
        ("v1.1-bert-ensemble", 86.2062, 92.1956),
        ("v1.1-match-lstm-ensemble", 67.6348, 76.7556),
        ("v1.1-logistic-regression", 40.1419, 50.9815),
        ("v2.0-bert-single", 78.7417, 81.7753),
    ],
)
def test_evaluate_reproduces_leaderboard_scores(run, real_data, name, exact_match, f1):
    files = real_data / f"squad-dev-{name[:4]}.json.gz", real_data / f"predictions/{name}.json.gz"
    scores = json.loads(run("evaluate", "--data", files[0], "--predictions", files[1], "--json"))
    assert (scores["exact_match"], scores["f1"]) == pytest.approx((exact_match, f1), abs=1e-4)


def test_prepare_train_and_export_accept_each_others_output(run, tmp_path):
    settings = [f"--set={key}={value}" for key, value in factories.QANET.items()]
    settings += ["--recipe=qanet_paper", "--set=validation_share=0.25", "--set=litert=false"]
    assert run("prepare", "--data=data.json", "--output=arrays", *settings) == "arrays\n"
    printed = run("train", "--train_data=arrays", "--output=m", "--steps=2", *settings)
    assert printed.startswith("Validation after: exact match") and printed.endswith("\nm\n")
    (tmp_path / "serving" / "3").mkdir(parents=True)
    assert run("export", "--preset", "m", "--output", "serving") == "serving/4\n"
    assert (tmp_path / "serving" / "4" / "saved_model.pb").is_file()


def test_presets_lists_each_builtin_preset(run):
    assert [line.split()[0] for line in run("presets").splitlines()] == list(
        presets.list_builtin_presets()
    )


TRAIN = "train --train_data data.json --output"


@pytest.mark.parametrize(
    "command, cause",
    [
        ("", "required: COMMAND"),
        ("ask --question Q", "--context --file"),
        ("ask --question Q --file missing.txt", "missing.txt: No such file"),
        ("ask --question Q --context C --preset tiny", "Unknown preset 'tiny'"),
        ("evaluate --data broken.json", "broken.json, line 1: not valid JSON"),
        ("evaluate --data data.json --predictions data.json", "from question id to answer"),
        ("predict --data data.json --output data.json", "is the data file"),
        ("predict --data data.json --output p.txt", ".json, .jsonl, .csv"),
        ("evaluate --data data.json --columns review=context", "Unknown field 'review'"),
        ("augment --data data.json --output data.json", "is the data file"),
        ("augment --data data.json --output a.json --shard 2", "expected I/N"),
        ("ask --question Q --context C --preset hf://no-repo", "must be hf://user/repo"),
        ("export --output serving --top_k 100000000", "at most 1000"),
        ("export --output . --format litert", "--overwrite"),
        ("export --output lite --format litert --allow_no_answer", "is for SavedModels"),
        ("evaluate --data \x1b[2Jx.csv", " [2Jx.csv: No such file"),
        (f"{TRAIN} m --recipe bidaf", "Unknown recipe 'bidaf'"),
        (f"{TRAIN} m --recipe qanet_paper --set width=3", "Unknown setting 'width'"),
        (f"{TRAIN} m --recipe qanet_paper --set width", "KEY=VALUE"),
        (f"{TRAIN} . --recipe qanet_paper", "--overwrite"),
    ],
)
def test_usage_error_is_one_line_and_status_2(run, capsys, tmp_path, command, cause):
    (tmp_path / "broken.json").write_text("{")
    with pytest.raises(SystemExit) as exit:
        run(*command.split())
    output, error = capsys.readouterr()
    assert (exit.value.code, output, error.count("\n")) == (2, "", 1) and cause in error
    assert {file.name for file in tmp_path.iterdir()} == {"broken.json", "data.json"}
