import json

import numpy as np
import pytest

from keras_qa import training
from keras_qa.models import ContextualEncoder, QuestionAnswerer
from tests import factories

PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "now", "ann", "bob", "lives", "in", "oslo", *"?.,!"]


def checkpoint(directory, kind="Bert"):
    """A random model of three layers, saved with a head, as transformers saves it."""
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 8, "num_hidden_layers": 3, "num_attention_heads": 2}
    inner = {"intermediate_size" if kind == "Bert" else "hidden_dim": 12}
    config = getattr(transformers, f"{kind}Config")(
        vocab_size=len(PIECES), max_position_embeddings=40, **sizes, **inner
    )
    model = getattr(transformers, f"{kind}ForQuestionAnswering")(config).eval()
    for weight in model.parameters():
        weight.data.normal_(std=0.5)
    model.save_pretrained(directory)
    (directory / "vocab.txt").write_text("\n".join(PIECES))
    (directory / "tokenizer_config.json").write_text("{}")
    return model


@pytest.mark.parametrize("kind", ["Bert", "DistilBert"])
def test_contextual_encoder_equals_transformers_for_any_padding(tmp_path, kind):
    original, torch = checkpoint(tmp_path, kind), pytest.importorskip("torch")
    ids, lengths = np.array([[4, 5, 7, 8, 9], [10, 6, 13, 13, 13]]), [5, 2]
    mask = np.arange(5) < np.array(lengths)[:, None]
    tokens = {"token_ids": ids, "shape_ids": ids % 4, "padding_mask": mask.astype("int32")}
    vectors = ContextualEncoder.from_checkpoint(tmp_path, num_layers=2)(tokens)["vectors"].numpy()
    for row, length in enumerate(lengths):
        states = original(torch.tensor([[2, *ids[row, :length], 3]]), output_hidden_states=True)
        expected = states.hidden_states[2][0, 1:-1].detach().numpy()
        np.testing.assert_allclose(vectors[row, :length], expected, atol=2e-5)


@pytest.mark.parametrize("name, frozen", [("dcn_paper", True), ("dcn_plus_paper", False)])
def test_contextual_encoder_learning_rate_multiplier_and_freezing(tmp_path, name, frozen):
    checkpoint(tmp_path)
    settings = {"tokens": "contextual", "vectors": str(tmp_path), "encoder.freeze_layers": frozen}
    qa = training.build_model(factories.make_recipe(name).replace(settings).model, [])
    assert qa.preprocessor.window_length == 38
    qa.compile(run_eagerly=True)
    encoder = qa.backbone.token_encoder
    watched = encoder.blocks[0].hidden_dense.kernel, encoder.shape_embeddings
    before = [weight.numpy() for weight in watched]
    qa.train_on_batch(*next(iter(qa.dataset(factories.make_examples(2), 4))))
    steps = [np.abs(w.numpy() - old).max() for w, old in zip(watched, before, strict=True)]
    # Adam's first step has the size of its learning rate.
    assert steps == pytest.approx([0 if frozen else 1e-4, 1e-3], rel=0.1)
    qa.save_to_preset(tmp_path / "preset")
    loaded = QuestionAnswerer.from_preset(tmp_path / "preset").backbone
    assert len(loaded.trainable_weights) == len(qa.backbone.trainable_weights)


def test_unsupported_checkpoints_name_the_cause(tmp_path):
    checkpoint(tmp_path)
    with pytest.raises(ValueError, match="has 3 layers"):
        ContextualEncoder.from_checkpoint(tmp_path, num_layers=4)
    config = json.loads((tmp_path / "config.json").read_text())
    (tmp_path / "config.json").write_text(json.dumps(config | {"model_type": "roberta"}))
    with pytest.raises(ValueError, match="Received: roberta"):
        ContextualEncoder.from_checkpoint(tmp_path)
