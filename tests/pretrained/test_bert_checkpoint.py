import numpy as np
import pytest
import safetensors.numpy
import tokenizers

from keras_qa.pretrained.bert_checkpoint import BertCheckpoint

VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "Ann", "##s"]


@pytest.fixture
def checkpoint_directory(tmp_path):
    """A checkpoint without a vocabulary."""
    arrays = {"embeddings.word_embeddings.weight": np.eye(len(VOCABULARY), dtype="float32")}
    safetensors.numpy.save_file(arrays, tmp_path / "model.safetensors")
    for name in ("config.json", "tokenizer_config.json"):
        (tmp_path / name).write_text("{}")
    return tmp_path


def test_bert_checkpoint_reads_vocab_txt(checkpoint_directory):
    (checkpoint_directory / "vocab.txt").write_bytes("\r\n".join([*VOCABULARY, ""]).encode())
    assert BertCheckpoint(checkpoint_directory).vocabulary == VOCABULARY


@pytest.mark.parametrize("lowercase", [False, True])
def test_bert_checkpoint_reads_tokenizer_json(checkpoint_directory, lowercase):
    ids = {token: index for index, token in enumerate(VOCABULARY)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordPiece(ids))
    tokenizer.normalizer = tokenizers.normalizers.BertNormalizer(lowercase=lowercase)
    tokenizer.save(str(checkpoint_directory / "tokenizer.json"))
    checkpoint = BertCheckpoint(checkpoint_directory)
    assert (checkpoint.vocabulary, checkpoint.lowercase) == (VOCABULARY, lowercase)


def test_bert_checkpoint_rejects_a_bpe_tokenizer(checkpoint_directory):
    (checkpoint_directory / "tokenizer.json").write_text('{"model": {"type": "BPE", "vocab": {}}}')
    with pytest.raises(ValueError, match="not a WordPiece checkpoint"):
        BertCheckpoint(checkpoint_directory)
