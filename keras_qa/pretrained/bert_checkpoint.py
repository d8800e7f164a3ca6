"""Reading a BERT-family checkpoint, with neither PyTorch nor transformers."""

import functools
from pathlib import Path
from typing import Any

import numpy as np
import safetensors

from keras_qa.utils.files import read_json, read_text

_REQUIRED_FILES = ["model.safetensors", "config.json", "tokenizer_config.json"]
_FILES = [*_REQUIRED_FILES, "vocab.txt", "tokenizer.json"]
# Maps the names of DistilBERT, and of BERT's first release, to BERT's current names.
_SETTINGS = {
    "dim": "hidden_size",
    "n_layers": "num_hidden_layers",
    "n_heads": "num_attention_heads",
    "hidden_dim": "intermediate_size",
    "activation": "hidden_act",
}
_TENSORS = {
    "transformer.layer": "encoder.layer",
    "attention.q_lin": "attention.self.query",
    "attention.k_lin": "attention.self.key",
    "attention.v_lin": "attention.self.value",
    "attention.out_lin": "attention.output.dense",
    "sa_layer_norm": "attention.output.LayerNorm",
    "ffn.lin1": "intermediate.dense",
    "ffn.lin2": "output.dense",
    "output_layer_norm": "output.LayerNorm",
    "LayerNorm.gamma": "LayerNorm.weight",
    "LayerNorm.beta": "LayerNorm.bias",
}


class BertCheckpoint:
    """A pretrained model with a WordPiece vocabulary. Settings and tensors go by BERT's names.

    Args:
        source: A directory, or a model's name on the Hugging Face hub.

    Attributes:
        vocabulary: The tokens, in the order of their ids.
        lowercase: Whether the tokenizer converts text to lower case.
    """

    def __init__(self, source: str | Path) -> None:
        self.source, self.directory = source, Path(source)
        if not self.directory.is_dir():
            import huggingface_hub

            self.directory = Path(
                huggingface_hub.snapshot_download(str(source), allow_patterns=_FILES)
            )
        for name in _REQUIRED_FILES:
            if not (self.directory / name).is_file():
                raise ValueError(f"{source} is not a WordPiece checkpoint: it has no {name}.")
        self.vocabulary, lowercase = self._read_tokenizer()
        tokenizer_config = read_json(self.directory / "tokenizer_config.json")
        self.lowercase: bool = tokenizer_config.get("do_lower_case", lowercase)
        config = read_json(self.directory / "config.json")
        self.config: dict[str, Any] = {_SETTINGS.get(k, k): value for k, value in config.items()}
        try:
            self._file = safetensors.safe_open(self.directory / "model.safetensors", "numpy")
        except safetensors.SafetensorError as error:
            raise ValueError(f"The weights of {source} are corrupted: {error}") from None
        self._keys = {_get_bert_name(key): key for key in list(self._file.keys())}

    def _read_tokenizer(self) -> tuple[list[str], bool]:
        """Returns the vocabulary, and the default of `do_lower_case`."""
        if (path := self.directory / "vocab.txt").is_file():
            return read_text(path).replace("\r\n", "\n").removesuffix("\n").split("\n"), True
        # transformers 5 saves only this file.
        path = self.directory / "tokenizer.json"
        tokenizer = read_json(path) if path.is_file() else {}
        model = tokenizer.get("model", {})
        # Early files have no "type", but only WordPiece has a limit on the length of a word.
        if "max_input_chars_per_word" not in model:
            raise ValueError(
                f"{self.source} is not a WordPiece checkpoint: it has neither a vocab.txt nor a "
                "tokenizer.json with a WordPiece model."
            )
        tokens = {index: token for token, index in model["vocab"].items()}
        tokens |= {added["id"]: added["content"] for added in tokenizer.get("added_tokens", [])}
        # A token that was listed twice in the original vocabulary leaves its first id unused.
        if max(tokens) >= 2 * len(tokens):
            raise ValueError(f"{path} has {len(tokens)} tokens, but ids up to {max(tokens)}.")
        vocabulary = [tokens.get(index, f"[unused id {index}]") for index in range(max(tokens) + 1)]
        return vocabulary, (tokenizer.get("normalizer") or {}).get("lowercase", True)

    def __contains__(self, name: str) -> bool:
        return name in self._keys

    def __getitem__(self, name: str) -> np.ndarray:
        if name not in self:
            raise ValueError(f"{self.source} has no tensor named {name}.")
        return self._file.get_tensor(self._keys[name]).astype("float32")

    @property
    def max_length(self) -> int:
        """The maximum number of tokens between `[CLS]` and `[SEP]`."""
        return self.config["max_position_embeddings"] - 2

    def get_static_embeddings(self, width: int | None = None) -> np.ndarray:
        """Returns the token embeddings, centred, with each row's root mean square scaled to 1.

        Args:
            width: Keep only this many principal components, which makes presets smaller.
        """
        vectors = self["embeddings.word_embeddings.weight"]
        vectors -= vectors.mean(axis=0)
        if width is not None and width < vectors.shape[1]:
            _, components = np.linalg.eigh(vectors.T @ vectors)  # by increasing variance
            vectors = vectors @ components[:, : -width - 1 : -1]
        return vectors / np.sqrt(np.mean(vectors**2, axis=1, keepdims=True) + 1e-12)


def _get_bert_name(key: str) -> str:
    # A model with a task head stores its encoder under a prefix.
    if not key.startswith(("embeddings.", "encoder.", "transformer.")):
        key = key.partition(".")[2]
    return functools.reduce(lambda name, names: name.replace(*names), _TENSORS.items(), key)
