import functools
import hashlib
import json
import operator
import os
import shutil

import keras
import numpy as np
import pytest
import safetensors.numpy

from keras_qa import presets
from keras_qa.models import Backbone, QuestionAnswerer
from tests import factories

BACKBONE = "model.backbone.config"
ENCODER = f"{BACKBONE}.token_encoder"
FUNCTION = {"module": "keras.utils", "class_name": "function", "config": "get_file"}


def serialize_layer(name, **config):
    return {"module": "keras.layers", "class_name": name, "config": config}


@pytest.fixture(scope="module")
def saved_preset(tmp_path_factory):
    directory = tmp_path_factory.mktemp("preset")
    factories.make_model("dcn_paper").save_to_preset(directory)
    return directory


@pytest.fixture
def preset_directory(saved_preset, tmp_path):
    return shutil.copytree(saved_preset, tmp_path / "preset")


def set_json_value(path, dotted_key, value):
    content, (*parents, key) = json.loads(path.read_text()), dotted_key.split(".")
    functools.reduce(operator.getitem, parents, content)[key] = value
    path.write_text(json.dumps(content))


def assert_rejected(directory, message, cls=QuestionAnswerer):
    with pytest.raises(ValueError, match=message) as error:
        cls.from_preset(directory)
    assert str(error.value).isprintable() and len(str(error.value)) < 700


@pytest.mark.parametrize(
    "key, value, message",
    [
        ("format_version", 2, "format 2.*Upgrade"),
        ("format_version", "\x1b[31m", "Upgrade"),
        ("model.calibration", [1], "a slope and an intercept"),
        ("model.no_answer_threshold", "0.5", "from 0 to 1"),
        ("model.backbone", serialize_layer("Dense", units=2), "registered `Backbone`"),
        (f"{BACKBONE}.max_iterations", 10_000_000, "'max_iterations' must be at most 64"),
        (f"{BACKBONE}.hidden_dim", 1_000_000, r"config has [\d,]{17,} parameters"),
        (f"{BACKBONE}.hidden_dim", 9, "do not fit the model"),
        (f"{ENCODER}.config.\x1b[31m", 1, "cannot be built.*Cause"),
        (f"{ENCODER}.config.vocabulary_size", 5_000_000, r"config has 40,0\d\d,\d+ parameters"),
        (ENCODER, {"class_name": "Missing", "config": {}}, "may not use 'Missing'"),
        (ENCODER, serialize_layer("StringLookup", vocabulary="a.txt"), "may not use"),
        (ENCODER, serialize_layer("Lambda", function="code"), "may not use 'Lambda'"),
        (ENCODER, serialize_layer("UpSampling1D", size=1_000_000), "may not use"),
        (ENCODER, serialize_layer("Activation", activation=FUNCTION), "may not use 'get_file'"),
        (ENCODER, [serialize_layer("ReLU")] * 1000, "layers, and the limit is 1,000"),
        (ENCODER, functools.reduce(lambda x, _: [x], range(50), 0), "nested more than 40"),
    ],
    ids=lambda value: ascii(value)[-24:],
)
def test_from_preset_rejects_a_bad_config_in_one_line(preset_directory, key, value, message):
    set_json_value(preset_directory / "preset.json", key, value)
    assert_rejected(preset_directory, message)


def test_rejected_variables_are_never_allocated(preset_directory):
    set_json_value(preset_directory / "preset.json", f"{BACKBONE}.hidden_dim", 1_000_000)
    assert_rejected(preset_directory, "parameters", Backbone)
    # Keras allocates any pending variables here, and these would need terabytes.
    with keras.StatelessScope():
        pass


@pytest.mark.parametrize(
    "key, value, message",
    [
        ("window_length", 100_000, "at most 8,192"),
        ("window_overlap", 599, "at most 15/16"),
        ("max_answer_length", "30", "must be an integer"),
        ("tokenizer.config.vocabulary", "a\nb", "vocabulary is not the one that was saved"),
    ],
)
def test_read_config_rejects_a_bad_preprocessor(preset_directory, key, value, message):
    set_json_value(preset_directory / "preprocessor.json", f"config.{key}", value)
    with pytest.raises(ValueError, match=message):
        presets.read_config(preset_directory)


def test_read_config_warns_of_missing_tokens_without_a_checksum(preset_directory, caplog):
    metadata = presets.read_metadata(preset_directory)
    del metadata["vocabulary_sha256"]
    (preset_directory / "preset.json").write_text(json.dumps(metadata))
    preprocessor = presets.read_config(preset_directory)["preprocessor"]
    assert not caplog.messages
    shorter = preprocessor["config"]["tokenizer"]["config"]["vocabulary"].partition("\n")[2]
    key = "config.tokenizer.config.vocabulary"
    set_json_value(preset_directory / "preprocessor.json", key, shorter)
    presets.read_config(preset_directory)
    assert "If tokens were removed" in caplog.text


def test_from_preset_rejects_scales_that_would_broadcast(preset_directory):
    content = safetensors.numpy.save({"a": np.ones((9, 1), "int8"), "a:scale": np.ones((1, 9))})
    (preset_directory / "weights.safetensors").write_bytes(content)
    checksum = hashlib.sha256(content).hexdigest()
    set_json_value(preset_directory / "preset.json", "weights_sha256", checksum)
    assert_rejected(preset_directory, "one scale for each row")


def test_from_preset_rejects_a_pipe_and_an_oversized_file(preset_directory):
    (preset_directory / "weights.safetensors").unlink()
    os.mkfifo(preset_directory / "weights.safetensors")
    assert_rejected(preset_directory, "not a regular file")
    os.truncate(preset_directory / "preset.json", 2_000_000)
    assert_rejected(preset_directory, "limit of 1,000,000 bytes")
