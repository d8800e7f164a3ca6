"""Tiny Hugging Face checkpoints with random weights, built offline."""

import json
import string

import pytest

CHARACTERS = string.ascii_letters + string.digits + ".,?:"


def save_marian(directory, extra_tokens=(), likely_tokens=("o",)):
    """Random weights carry no signal, so a bias limits the output to `likely_tokens` and `</s>`."""
    pytest.importorskip("ctranslate2")
    sentencepiece = pytest.importorskip("sentencepiece")
    transformers = pytest.importorskip("transformers")
    directory.mkdir()
    with (directory / "source.spm").open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter([CHARACTERS]),
            model_writer=file,
            model_type="char",
            character_coverage=1.0,
            minloglevel=2,
        )
    pieces = ["</s>", "<unk>", "▁", *CHARACTERS, *extra_tokens, "<pad>"]
    (directory / "vocab.json").write_text(json.dumps({piece: i for i, piece in enumerate(pieces)}))
    files = (str(directory / name) for name in ("source.spm", "source.spm", "vocab.json"))
    transformers.MarianTokenizer(*files).save_pretrained(directory)
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    config = transformers.MarianConfig(
        vocab_size=len(pieces),
        d_model=16,
        pad_token_id=len(pieces) - 1,
        decoder_start_token_id=len(pieces) - 1,
        **{f"{stack}_{name}": n for stack in ("encoder", "decoder") for name, n in sizes.items()},
    )
    transformers.set_seed(0)
    model = transformers.MarianMTModel(config)
    model.final_logits_bias[0, [0, *map(pieces.index, likely_tokens)]] = 12
    model.save_pretrained(directory)
    return str(directory)


def save_extractive_model(directory, model_type="bert", has_head=True):
    """Saves a character-level model with windows of 126 tokens."""
    pytest.importorskip("ctranslate2")
    transformers = pytest.importorskip("transformers")
    pieces = [*CHARACTERS, *(f"##{character}" for character in CHARACTERS)]
    pieces = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", "[MASK]", *pieces]
    has_type_ids = model_type != "distilbert"
    tokenizer_class = (
        transformers.BertTokenizer if has_type_ids else transformers.DistilBertTokenizer
    )
    vocabulary = {piece: i for i, piece in enumerate(pieces)}
    tokenizer_class(vocab=vocabulary, do_lower_case=False).save_pretrained(directory)
    config = transformers.AutoConfig.for_model(
        model_type,
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        max_position_embeddings=128,
        initializer_range=0.2,
        pad_token_id=1,
        **{"intermediate_size" if has_type_ids else "hidden_dim": 32},
    )
    transformers.set_seed(0)
    auto_class = transformers.AutoModelForQuestionAnswering if has_head else transformers.AutoModel
    auto_class.from_config(config).save_pretrained(directory)
    return str(directory)
