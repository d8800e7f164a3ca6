import json
from pathlib import Path

import pytest

from keras_qa import data
from keras_qa.cli import main
from keras_qa.models import QuestionAnswerer
from tests import factories
from tests.augment.checkpoints import save_extractive_model, save_marian

TRAINING_FLAGS = "--steps=2 --set=litert=false --set=xla=false --set=max_buckets=1"


@pytest.fixture
def run_distill(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = ["▁lamp", "▁sea", "▁rock", "▁ship"]
    save_marian(tmp_path / "generator", words, likely_tokens=words)
    save_extractive_model(tmp_path / "teacher")
    Path("documents").mkdir()
    for i in range(20):
        Path(f"documents/{i}.txt").write_text(f"{factories.FACT} It has {i} steps.")
    factories.write_squad(Path("train.json"), factories.make_examples(2))
    return lambda flags: main(
        ["distill", "--generator=generator", "--teacher=teacher", *flags.split()]
    )


def test_distill_trains_recipe_then_adapts_preset_and_resumes(run_distill, capsys):
    settings = " ".join(f"--set={name}={value}" for name, value in factories.QANET.items())
    inputs = f"--documents documents --train_data train.json {TRAINING_FLAGS}"
    run_distill(f"--recipe qanet_paper {settings} {inputs} --output student --seed 3")
    examples = data.read("student.model-labelled.json.gz")
    assert [e.answers for e in examples[:4]] == [e.answers for e in factories.make_examples(2)]
    assert len(examples) > 14 and all(example.soft_labels for example in examples)
    assert json.loads(Path("student/run.json").read_text())["seed"] == 3

    command = f"--preset student {inputs} --output documents/adapted"
    run_distill(command)
    scores = json.loads(Path("documents/adapted/scores.json").read_text())
    assert scores["after"]["f1"] >= scores["before"]["f1"]
    qa = QuestionAnswerer.from_preset("documents/adapted", compile=False)
    qa.run_eagerly = True
    assert qa.answer(factories.QUESTION, factories.FACT)["answer"] in factories.FACT

    # A resumed run loads neither large model.
    Path("teacher/config.json").unlink()
    Path("generator/config.json").unlink()
    capsys.readouterr()
    run_distill(command)
    assert capsys.readouterr().out.endswith("documents/adapted\n")


def test_distill_label_only_writes_shard_that_evaluate_reads(run_distill, capsys):
    run_distill("--label_only --documents documents --shard 2/2 --output shard.json")
    examples = data.read("shard.json")
    assert 0 < len({example.title for example in examples}) <= 8
    predictions = {e.id: e.answers[0].text if e.answers else "" for e in examples}
    Path("predictions.json").write_text(json.dumps(predictions))
    capsys.readouterr()
    main(["evaluate", "--data=shard.json", "--predictions=predictions.json", "--json"])
    metrics = json.loads(capsys.readouterr().out)
    assert (metrics["exact_match"], metrics["total"]) == (100, len(examples))


def test_distill_reports_usage_errors_before_labelling(run_distill, capsys):
    Path("empty").mkdir()
    student = "--preset qanet_tiny_en --documents documents"
    for flags, message in [
        ("--preset qanet_tiny_en --output out", "Pass --documents"),
        ("--preset qanet_tiny_en --documents empty --output out", "contains no passage"),
        ("--preset qanet_tiny_en --documents missing.txt --output out", "missing.txt"),
        ("--preset missing --documents documents --output out", "missing"),
        (f"{student} --output documents", "pass --overwrite"),
        (f"{student} --output out --set learning_rat=1", "learning_rate"),
        (f"{student} --output out --shard 1/2", "--label_only"),
        ("--label_only --documents documents --output train.json", "pass --overwrite"),
        ("--label_only --train_data train.json --output train.json --overwrite", "data file"),
    ]:
        with pytest.raises(SystemExit, match="2"):
            run_distill(flags)
        assert message in capsys.readouterr().err
    assert not list(Path().glob("*.progress"))
