"""Runs that are killed, that span several workers, or that lack TensorFlow."""

import json
import logging
import os
import signal
import socket
import subprocess
import sys

import numpy as np
import pytest

from keras_qa import training
from keras_qa.models import QuestionAnswerer
from tests import factories
from tests.training.program import EXAMPLES, PLAIN_SGD, SETTINGS


def start_process(output, settings, *data, **environment):
    command = [sys.executable, "-m", "tests.training.program", output, json.dumps(settings), *data]
    return subprocess.Popen(
        command, cwd=factories.ROOT, env=os.environ | environment, stderr=subprocess.PIPE, text=True
    )


def wait_for_exit(process, status=0):
    try:
        messages = process.communicate(timeout=400)[1]
    finally:
        process.kill()
    assert process.returncode == status, messages
    return messages


def assert_same_weights(directory, qa, tolerance=1e-6):
    stored = QuestionAnswerer.from_preset(directory).backbone.get_weights()
    for a, b in zip(stored, qa.backbone.get_weights(), strict=True):
        np.testing.assert_allclose(a, b, atol=tolerance)


def test_train_resumes_after_sigkill_during_checkpoint(tmp_path, caplog):
    settings = {"dropout": 0.2, "warmup_steps": 2}
    # The writes are run.json, then the checkpoints of steps 4 and 8.
    wait_for_exit(start_process(tmp_path / "run", settings, KILL_AT_WRITE="5"), -signal.SIGKILL)
    recipe = factories.make_recipe(**SETTINGS | settings)
    uninterrupted = training.train(recipe, EXAMPLES, tmp_path / "uninterrupted").model
    for step in (4, 11):  # the second call finds a finished run
        with caplog.at_level(logging.INFO, "keras_qa"):
            training.train(recipe, EXAMPLES, tmp_path / "run")
        assert f"Resuming from step {step}" in caplog.text
        assert_same_weights(tmp_path / "run", uninterrupted)
    assert not list(tmp_path.glob("run/.partial*"))


def test_train_on_two_workers_matches_one_process_and_resumes_after_sigkill(tmp_path):
    settings = PLAIN_SGD | {"validation_share": 0.1}

    def start_workers(**second_environment):
        with socket.socket() as a, socket.socket() as b:
            for listener in (a, b):
                listener.bind(("127.0.0.1", 0))
            cluster = {"worker": [f"127.0.0.1:{s.getsockname()[1]}" for s in (a, b)]}
        configs = [{"cluster": cluster, "task": {"type": "worker", "index": i}} for i in (0, 1)]
        return [
            start_process(tmp_path / "run", settings, TF_CONFIG=json.dumps(config), **extra)
            for config, extra in zip(configs, ({}, second_environment), strict=True)
        ]

    chief, other = start_workers(KILL_AT_STEP="6")
    try:
        wait_for_exit(other, -signal.SIGKILL)
    finally:
        chief.kill()
        chief.communicate()
    assert all(["Resuming from step 4" in wait_for_exit(worker) for worker in start_workers()])  # noqa: C419
    alone = training.train(
        factories.make_recipe(**SETTINGS | settings), EXAMPLES, tmp_path / "alone"
    ).model
    assert_same_weights(tmp_path / "run", alone, 1e-5)


def test_train_on_two_jax_devices_without_tensorflow_matches_tensorflow(tmp_path):
    pytest.importorskip("jax")
    settings = PLAIN_SGD | {"steps": 8, "steps_per_call": 2, "validation_share": 0.1}
    recipe, arrays = factories.make_recipe(**SETTINGS | settings), tmp_path / "arrays"
    training.prepare(recipe, EXAMPLES, arrays)
    with pytest.raises(ValueError, match="prepared with window_length=400"):
        training.train(recipe.replace({"window_length": 9}), arrays, tmp_path / "other")

    # The backends draw different random weights, so both start from one preset.
    training.train(recipe.replace({"steps": 2}), arrays, tmp_path / "start")
    environment = {
        "KERAS_BACKEND": "jax",
        "WITHOUT_TENSORFLOW": "1",
        "XLA_FLAGS": "--xla_force_host_platform_device_count=2",
    }
    wait_for_exit(
        start_process(tmp_path / "jax", settings, arrays, tmp_path / "start", **environment)
    )
    here = training.train(recipe, EXAMPLES, tmp_path / "here", preset=tmp_path / "start").model
    assert_same_weights(tmp_path / "jax", here, 1e-4)
    assert json.loads((tmp_path / "jax" / "scores.json").read_text())["after"]["f1"] > 0


def test_fit_on_two_mirrored_devices_matches_one_device():
    program = """
import keras, numpy as np, tensorflow as tf
cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
from keras_qa.models import StableOptimizer
from tests import factories
results = []
for strategy in (tf.distribute.get_strategy(), tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"])):
    with strategy.scope():
        keras.utils.set_random_seed(0)
        qa = factories.make_model()
        qa.compile(StableOptimizer(keras.optimizers.SGD(0.1), clip_norm=1.0), jit_compile=False)
        logs = qa.fit(qa.dataset(factories.make_examples(7), 6), verbose=0).history
    results.append([logs["loss"], logs["f1"], *qa.get_weights()])
for one, two in zip(*results, strict=True):
    np.testing.assert_allclose(one, two, atol=1e-4)"""
    wait_for_exit(
        subprocess.Popen(
            [sys.executable, "-c", program], cwd=factories.ROOT, stderr=subprocess.PIPE
        )
    )
