"""Runs the scripts of `examples/` for one short epoch."""

import math
import runpy

import keras
import pytest
import tensorflow as tf

from tests.factories import ROOT


@pytest.fixture
def short_training():
    keras.config.set_max_epochs(1)
    keras.config.set_max_steps_per_epoch(1)
    tf.config.run_functions_eagerly(True)  # faster than tracing for one step
    yield
    tf.config.run_functions_eagerly(False)
    keras.config.set_max_steps_per_epoch(None)
    keras.config.set_max_epochs(None)


@pytest.mark.filterwarnings("ignore:Limiting", "ignore:Even though")
@pytest.mark.parametrize("script", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.stem)
def test_example_trains(script, short_training, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = runpy.run_path(str(script))
    assert int(namespace["qa"].optimizer.iterations.numpy()) == 1
    assert all(math.isfinite(value) for (value,) in namespace["history"].history.values())
