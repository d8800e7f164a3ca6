import logging
import types

import pytest

from keras_qa import data
from keras_qa.augment import Job, job_runner
from tests import factories


@pytest.fixture
def run_job(tmp_path, monkeypatch):
    """Runs ten batches that take one minute each on a fake clock."""
    processed = []
    clock = types.SimpleNamespace(monotonic=lambda: 60.0 * len(processed))
    monkeypatch.setattr(job_runner, "time", clock)

    def process_batch(batch):
        processed.append(batch)
        return [batch**2]

    def run(**options):
        processed.clear()
        job = Job(tmp_path / "out.json", **options)
        with job.run_batches({"model": "a"}, range(10), process_batch) as results:
            return [value for (value,) in results], list(processed)

    return run


def test_run_batches_sums_time_budget_over_resumed_runs(run_job):
    assert run_job(minutes=3) == ([0, 1, 4], [0, 1, 2])
    assert run_job(minutes=3) == ([0, 1, 4], [])
    assert run_job(minutes=4.5) == ([0, 1, 4, 9, 16], [3, 4])


def test_run_batches_logs_estimate_after_first_batch(run_job, caplog, monkeypatch):
    monkeypatch.setattr(job_runner.logger, "handlers", [caplog.handler])
    with caplog.at_level(logging.INFO, job_runner.logger.name):
        run_job(minutes=4)
    assert "about 9.0 minutes. minutes=4 covers 33% of them." in caplog.messages[0]


def test_run_batches_discards_other_jobs_progress_only_with_overwrite(run_job):
    run_job(minutes=2)
    with pytest.raises(ValueError, match="seed was 0 and is 1"):
        run_job(minutes=1, seed=1)
    assert run_job(minutes=2, overwrite=True) == ([0, 1], [])
    assert run_job(minutes=1, seed=1, overwrite=True) == ([0], [0])
    assert run_job(minutes=2, seed=1) == ([0, 1], [1])


@pytest.mark.parametrize("content", ["notes\n", "[]\n", '{"model": "a", "seed": 0}\n"x"\n'])
def test_run_batches_reports_and_keeps_corrupted_progress_file(run_job, tmp_path, content):
    (path := tmp_path / "out.json.progress").write_text(content)
    with pytest.raises(ValueError, match="corrupted"):
        run_job()
    assert path.read_text() == content


def test_run_batches_refuses_concurrent_job(run_job, tmp_path):
    with (
        Job(tmp_path / "out.json").run_batches({}, [], list),
        pytest.raises(ValueError, match="Another process"),
    ):
        run_job()


@pytest.mark.parametrize("options", [{"shard": (0, 2)}, {"shard": (3, 2)}, {"minutes": 0}])
def test_job_rejects_invalid_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Job("out.json", **options)


@pytest.mark.parametrize("name", ["out.json", "out.JSON.gz", "out.safetensors"])
def test_write_examples_round_trips_and_other_command_does_not_replace_file(tmp_path, name):
    job, examples = Job(tmp_path / name), factories.make_examples()
    job.write_examples(examples, "augment", labels="model-labelled")
    assert data.read(job.output) == examples
    with pytest.raises(ValueError, match="--overwrite"):
        job.check_output("distill")
