import keras
import numpy as np
import pytest
import safetensors.numpy

from keras_qa.training.checkpoint import Checkpoint, Progress, assign_variables, read_variables


def build_variables(*names):
    """Builds equally shaped layers, each inside a container with an automatic name."""
    layers = {name: keras.Sequential([keras.layers.Dense(2, name=name)]) for name in names}
    for layer in layers.values():
        layer.build((None, 2))
    return {name: layer.variables[0] for name, layer in layers.items()}


def test_assign_variables_matches_by_name_in_any_order():
    saved, restored = build_variables("start", "end"), build_variables("end", "start")
    assign_variables([*restored.values()], read_variables([*saved.values()]))
    for name, variable in saved.items():
        np.testing.assert_array_equal(restored[name].numpy(), variable.numpy())


def test_assign_variables_names_a_missing_variable_and_assigns_nothing():
    saved, restored = build_variables("start", "end"), build_variables("start", "middle")
    before = restored["start"].numpy()
    with pytest.raises(ValueError, match=r"middle/kernel.*\(2, 2\).*None"):
        assign_variables([*restored.values()], read_variables([*saved.values()]))
    np.testing.assert_array_equal(restored["start"].numpy(), before)


def test_checkpoint_round_trip(tmp_path):
    progress = Progress(step=7, seconds=1.5, history=[{"step": 7, "loss": 0.25}])
    Checkpoint(progress, {"a/b:0": np.ones(2)}, {"a/b:0": np.zeros(1)}).save(tmp_path / "file")
    loaded = Checkpoint.load(tmp_path / "file")
    assert loaded.progress == progress
    assert (loaded.state["a/b:0"].tolist(), loaded.best["a/b:0"].tolist()) == ([1, 1], [0])


@pytest.mark.parametrize("corrupt", [lambda b: b[:-9], lambda b: b[:-1] + bytes([b[-1] ^ 1])])
def test_checkpoint_load_rejects_a_corrupted_file(tmp_path, corrupt):
    path = tmp_path / "file"
    Checkpoint(state={"a:0": np.ones(9)}).save(path)
    path.write_bytes(corrupt(path.read_bytes()))
    with pytest.raises(ValueError, match="is corrupted"):
        Checkpoint.load(path)


def test_checkpoint_load_rejects_a_newer_format(tmp_path):
    safetensors.numpy.save_file({"a": np.ones(1)}, tmp_path / "file", {"format_version": "3"})
    with pytest.raises(ValueError, match=r"format '3'.*Upgrade"):
        Checkpoint.load(tmp_path / "file")
