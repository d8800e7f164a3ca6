import functools
import json
import shutil

import huggingface_hub
import numpy as np
import pytest

from keras_qa import presets
from keras_qa.models import QuestionAnswerer
from tests import factories


@pytest.fixture
def preset_directory(tmp_path):
    factories.make_model().save_to_preset(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", factories.SMALL)
def test_preset_round_trip_is_exact(name, tmp_path):
    qa = factories.make_model(name, window_length=64, no_answer_threshold=0.3)
    qa.save_to_preset(tmp_path / "new" / "preset")
    loaded = QuestionAnswerer.from_preset(str(tmp_path / "new" / "preset"))
    assert json.dumps(loaded.get_config()) == json.dumps(qa.get_config())
    for a, b in zip(loaded.get_weights(), qa.get_weights(), strict=True):
        np.testing.assert_array_equal(a, b)


def test_quantized_matrices_are_within_half_a_step(tmp_path):
    qa = factories.make_model("dcn_paper", **{"encoder.embedding_dim": 8192})
    qa.save_to_preset(tmp_path, quantize=True)
    embeddings = qa.backbone.token_encoder.embeddings.numpy()
    loaded = QuestionAnswerer.from_preset(tmp_path).backbone.token_encoder.embeddings.numpy()
    steps = np.abs(loaded - embeddings) / np.abs(embeddings).max(axis=1, keepdims=True) * 127
    assert 0.4 < steps.max() < 0.5001


def test_from_preset_rejects_corrupted_weights(preset_directory):
    content = (preset_directory / "weights.safetensors").read_bytes()
    (preset_directory / "weights.safetensors").write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
    with pytest.raises(ValueError, match=r"weights\.safetensors is corrupted"):
        QuestionAnswerer.from_preset(preset_directory)


def test_from_preset_rejects_a_link_out_of_the_directory(preset_directory, tmp_path_factory):
    outside = (preset_directory / "preprocessor.json").rename(
        tmp_path_factory.mktemp("outside") / "a.json"
    )
    (preset_directory / "preprocessor.json").symlink_to(outside)
    with pytest.raises(ValueError, match="outside the preset directory"):
        QuestionAnswerer.from_preset(preset_directory)


def test_from_preset_reads_the_hub_cache(preset_directory, tmp_path_factory, monkeypatch):
    cache, commit = tmp_path_factory.mktemp("hub"), "c" * 40
    repo = cache / "models--ann--qa"
    for directory in ("blobs", "../blobs", "refs", f"snapshots/{commit}"):
        (repo / directory).mkdir(parents=True)
    (repo / "refs" / "main").write_text(commit)
    for file in preset_directory.iterdir():
        store = (repo if file.suffix == ".json" else cache) / "blobs"
        (repo / "snapshots" / commit / file.name).symlink_to(shutil.copy(file, store))
    offline = functools.partial(
        huggingface_hub.snapshot_download, cache_dir=cache, local_files_only=True
    )
    monkeypatch.setattr(huggingface_hub, "snapshot_download", offline)
    loaded, local = (
        QuestionAnswerer.from_preset(name) for name in ("hf://ann/qa", preset_directory)
    )
    assert all(map(np.array_equal, loaded.get_weights(), local.get_weights()))


def test_builtin_presets_fit_the_wheel_size_limit():
    files = [
        file
        for directory in presets.list_builtin_presets().values()
        for file in directory.iterdir()
    ]
    assert 0 < sum(file.stat().st_size for file in files) <= 80e6


def test_resolve_preset_rejects_an_ambiguous_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    factories.make_model().save_to_preset("qanet_tiny_en")
    with pytest.raises(ValueError, match="both a built-in preset and a local directory"):
        presets.resolve_preset("qanet_tiny_en")
    assert presets.resolve_preset("./qanet_tiny_en").resolve() == tmp_path / "qanet_tiny_en"
