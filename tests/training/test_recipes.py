import json
import re

import numpy as np
import pytest
import safetensors.numpy

from keras_qa import presets, training
from keras_qa.batching.featurizer import Featurizer
from keras_qa.batching.packing import PackedBatcher
from keras_qa.optimizers.schedules import LinearWarmupAndDecay, LogarithmicWarmup
from keras_qa.training import hardware
from keras_qa.training.recipe import BACKBONES, TOKEN_ENCODERS
from keras_qa.training.warm_start import warm_start_reader
from tests import factories


def test_replace_parses_strings_as_the_declared_types():
    settings = {"epochs": "2", "clip_norm": "None", "match_hints": "True", "encoder.dropout": "0"}
    recipe = training.get_recipe("qanet_paper").replace(settings | {"vectors": "123"})
    assert (recipe.epochs, recipe.steps, recipe.clip_norm) == (2.0, None, None)
    assert recipe.model.backbone == {"match_hints": True} and recipe.model.vectors == "123"
    assert recipe.model.encoder == {"freeze_table": True, "dropout": 0.0}


@pytest.mark.parametrize(
    "settings, message",
    [
        ({"hiden_dim": "8"}, "Unknown setting 'hiden_dim'. Did you mean 'hidden_dim'"),
        ({"batch_size": "1.5"}, "must be an integer"),
        ({"batch_size": "true"}, "must be an integer"),
        ({"optimizer": "lion"}, "adam or muon or sgd"),
        ({"learning_rate": "-1"}, "must be positive"),
        ({"data_weights": "3:0"}, "must be positive"),
        ({"budget_seconds": "1e999"}, "must be positive and finite"),
        ({"validation_share": "1"}, "at least 0 and below 1"),
        ({"overrides": "seed"}, "Unknown setting"),
        ({"tokens": "bytes"}, "words, word_pieces"),
    ],
)
def test_replace_rejects_invalid_settings_by_name(settings, message):
    with pytest.raises(ValueError, match=message):
        training.get_recipe("qanet_paper").replace(settings)


@pytest.mark.parametrize("name", presets.list_builtin_presets())
def test_builtin_recipe_describes_the_architecture_of_its_preset(name):
    backbone = presets.read_metadata(presets.resolve_preset(name))["model"]["backbone"]["config"]
    encoder = {f"encoder.{k}": v for k, v in backbone["token_encoder"]["config"].items()}
    settings = training.get_recipe(name).get_settings()
    training_options = {"seed", "dropout", "encoder.dropout", "encoder.line_breaks"}
    names = settings.keys() & (backbone | encoder).keys() - training_options
    assert "hidden_dim" in names
    assert {k: settings[k] for k in names} == {k: (backbone | encoder)[k] for k in names}


def test_settings_reference_lists_exactly_the_settings():
    documented = {}
    for section in (factories.ROOT / "docs" / "settings.md").read_text().split("\n## ")[1:]:
        title, _, body = section.partition("\n")
        documented[title] = set(re.findall(r"^\| `([\w.]+)` \|", body, re.MULTILINE))

    def get_names(section, architecture="qanet", tokens="words"):
        recipe = training.Recipe(training.ModelRecipe(architecture, tokens=tokens))
        return set(recipe.get_setting_types()[section])

    assert set(BACKBONES) == {"qanet", "dcn", "dcn_plus"}
    assert documented == {
        "Training": get_names("training"),
        "Model": get_names("model"),
        "QANet": get_names("backbone"),
        "DCN and DCN+": get_names("backbone", "dcn") | get_names("backbone", "dcn_plus"),
        "Token encoders": set().union(*(get_names("encoder", tokens=t) for t in TOKEN_ENCODERS)),
    }


def test_warm_start_reader_copies_the_reader_and_fits_the_projection(tmp_path):
    source = factories.make_model(**{"encoder.embedding_dim": 4})
    target = factories.make_model(**{"encoder.embedding_dim": 64})
    source.save_to_preset(tmp_path)
    dataset = Featurizer(factories.make_examples(50), target.preprocessor).build_dataset(False)
    batcher = PackedBatcher(dataset, 64)
    tokens = {name: rows[0] for name, rows in next(batcher.iterate_epoch())[0]["question"].items()}

    def project(backbone):
        return np.asarray(backbone.text_layer.projection(backbone.token_encoder(tokens)["vectors"]))

    warm_start_reader(str(tmp_path), target, batcher)
    expected, actual = project(source.backbone), project(target.backbone)
    assert np.square(actual - expected).mean() < 0.1 * np.square(expected).mean()
    readers = source.backbone.reader, target.backbone.reader
    assert all(map(np.array_equal, *(reader.get_weights() for reader in readers)))
    with pytest.raises(ValueError, match="reader_from=none"):
        warm_start_reader(str(tmp_path), factories.make_model(hidden_dim=8), batcher)


@pytest.mark.parametrize(
    "name, flags, gpus, expected",
    [
        ("dcn_paper", "avx2 avx512_bf16", [], "mixed_bfloat16"),
        ("dcn_paper", "avx2", [], "float32"),
        ("dcn_tiny_en", "avx2 avx512_bf16", [], "float32"),
        ("qanet_paper", "avx2 avx512_bf16", [], "float32"),
        ("qanet_paper", "avx2", [9], "mixed_bfloat16"),
        ("dcn_paper", "avx2 avx512_bf16", [7], "float32"),
    ],
)
def test_choose_precision(name, flags, gpus, expected, tmp_path, monkeypatch):
    (tmp_path / "cpuinfo").write_text(f"flags: {flags}")
    monkeypatch.setattr(hardware, "_CPU_INFO", tmp_path / "cpuinfo")
    monkeypatch.setattr(hardware, "get_compute_capabilities", lambda: gpus)
    assert hardware.choose_precision(training.get_recipe(name)) == expected


@pytest.mark.parametrize(
    "name, settings, steps, gpus, expected",
    [
        ("qanet_paper", {}, 150_000, [], False),
        ("dcn_plus_paper", {}, 150_000, [], False),
        ("qanet_paper", {}, 150_000, [9], "auto"),
        ("qanet_paper", {"xla": True}, 10, [], True),
        ("qanet_tiny", {}, 10_000, [], "auto"),
        ("qanet_tiny", {}, 60, [9], False),
    ],
)
def test_choose_jit_compile(name, settings, steps, gpus, expected, monkeypatch):
    monkeypatch.setattr(hardware, "get_compute_capabilities", lambda: gpus)
    recipe = training.get_recipe(name).replace(settings)
    assert hardware.choose_jit_compile(recipe, steps) == expected


@pytest.mark.parametrize(
    "name, settings",
    [
        ("qanet_paper", {"convolution": "none"}),
        ("qanet_paper", {"convolution": "ordinary"}),
        ("qanet_paper", {"num_heads": 0}),
        ("qanet_paper", {"recurrent_layers": 2}),
        ("dcn_paper", {"pool_size": 4}),
        ("dcn_paper", {"scorer": "mlp"}),
        ("dcn_paper", {"max_iterations": 1}),
        ("dcn_paper", {"coattention_context": False}),
        ("dcn_plus_paper", {"num_coattention_layers": 1}),
        ("dcn_plus_paper", {"num_experts": 0}),
        ("dcn_plus_paper", training.get_recipe("dcn_plus_gru").model.backbone),
    ],
    ids=str,
)
def test_ablation_setting_changes_the_model_and_trains(name, settings):
    def describe(qa):
        return qa.backbone.count_params(), qa.backbone.output["start_logits"].shape

    qa = factories.make_model(name, **settings)
    assert describe(qa) != describe(factories.make_model(name))
    qa.compile(run_eagerly=True)
    batch = next(iter(qa.dataset(factories.make_examples(2), 4)))
    first, second = (qa.train_on_batch(*batch, return_dict=True)["loss"] for _ in range(2))
    assert second < first


def test_build_model_loads_frozen_word_vectors_with_zeros_for_unknown_words(tmp_path):
    (tmp_path / "v.txt").write_text("top 1 2\nunused 3 4\noslo 5 6\n")
    encoder = factories.make_model(
        vectors=str(tmp_path / "v.txt"), max_words=1
    ).backbone.token_encoder
    assert encoder.embeddings.numpy().tolist() == [[0, 0], [1, 2], [5, 6]]
    assert not encoder.embeddings.trainable and encoder.unknown_vector.trainable


def test_build_model_reduces_word_piece_embeddings_to_principal_components(tmp_path):
    embeddings = np.array([[3, 0, 0], [-3, 0, 0], [0, 0, 2], [0, 0, -2]], "float32") + 7
    safetensors.numpy.save_file(
        {"bert.embeddings.word_embeddings.weight": embeddings}, tmp_path / "model.safetensors"
    )
    (tmp_path / "config.json").write_text("{}")
    (tmp_path / "vocab.txt").write_text("[UNK]\na\nb\nc\n")
    (tmp_path / "tokenizer_config.json").write_text(json.dumps({"do_lower_case": False}))
    settings = {"vectors": str(tmp_path), "encoder.embedding_dim": 2}
    qa = training.build_model(training.get_recipe("dcn_tiny_en").replace(settings).model, [])
    rows = qa.backbone.token_encoder.embeddings.numpy()
    np.testing.assert_allclose(np.abs(rows), np.eye(2).repeat(2, axis=0) * 2**0.5, atol=1e-5)
    assert not qa.preprocessor.tokenizer.lowercase


def test_schedules_match_their_formulas():
    rising = [float(LogarithmicWarmup(1e-3, 1000)(step)) for step in (0, 9, 99, 999, 50_000)]
    assert rising == pytest.approx([0, 1e-3 / 3, 2e-3 / 3, 1e-3, 1e-3])
    linear = [float(LinearWarmupAndDecay(1.0, 10, 100)(step)) for step in (0, 9, 50, 100)]
    assert linear == pytest.approx([0.1, 0.91, 0.5, 0])
