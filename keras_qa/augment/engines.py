"""Runs Hugging Face checkpoints on CTranslate2 with int8 weights."""

import hashlib
import importlib
import logging
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import filelock
import pooch

from keras_qa.utils.files import atomic_write

logger = logging.getLogger(__name__)

DEVICES = ("auto", "cpu", "cuda")
_QUANTIZATION = "int8"
# CTranslate2 sorts its inputs by length, and splits them into batches of this many tokens.
_BATCH_TOKENS = {"cpu": 1024, "cuda": 8192}


def require_engines(device: str) -> None:
    """Raises unless `device` is valid and the packages of the extra `augment` are installed."""
    if device not in DEVICES:
        raise ValueError(f"`device` must be one of {', '.join(DEVICES)}. Received: {device!r}")
    try:
        for package in ("ctranslate2", "torch", "transformers"):
            importlib.import_module(package)
    except ImportError as error:
        raise ImportError(
            f'This needs the extra "augment": pip install ".[augment]" ({error})'
        ) from None


def load_on_device(load: Callable[[str], Any], device: str, has_gpu: bool) -> Any:
    """Returns `load("cuda")` or `load("cpu")`. With `device="auto"`, a failing GPU is skipped.

    `load` must also run the model once: a CUDA driver is enough to load weights, and a missing
    cuBLAS library only shows at the first matrix multiplication.
    """
    if device == "cuda" and not has_gpu:
        raise ValueError("`device` is 'cuda', but no CUDA device was found.")
    if device != "cpu" and has_gpu:
        try:
            return load("cuda")
        except RuntimeError as error:
            if device == "cuda":
                raise ValueError(f"`device` is 'cuda', but the GPU failed: {error}") from error
            logger.warning("Using the CPU, because the GPU failed: %s", error)
    return load("cpu")


class Seq2SeqEngine:
    """An encoder-decoder checkpoint, such as T5, BART or Marian, with its tokenizer."""

    def __init__(self, name: str, device: str = "auto") -> None:
        import ctranslate2
        import transformers

        config = transformers.AutoConfig.from_pretrained(name)
        if not config.is_encoder_decoder:
            raise ValueError(
                f"{name} must be a sequence-to-sequence model. Received: {config.model_type}"
            )
        self.model_type = config.model_type
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        self._translator = load_engine(
            ctranslate2.Translator,
            name,
            device,
            lambda engine: engine.translate_batch([self.tokenize("a")], max_decoding_length=2),
        )

    def tokenize(self, text: str) -> list[str]:
        return self.tokenizer.convert_ids_to_tokens(self.tokenizer.encode(text))

    def _tokenize_prefix(self, prefix: str) -> list[str]:
        """Keeps a leading special token, such as BART's `<s>`, and drops the end token."""
        return [token for token in self.tokenize(prefix) if token != self.tokenizer.eos_token]

    def generate(
        self, inputs: Sequence[list[str]], prefixes: Sequence[str] = (), **options: Any
    ) -> list[list[str]]:
        """Returns each input's hypotheses, without those that are truncated or contain `<unk>`.

        `prefixes` forces the first words of each input's hypotheses. `options` are arguments of
        CTranslate2's `translate_batch`.
        """
        tokenizer = self.tokenizer
        results = self._translator.translate_batch(
            inputs,
            target_prefix=[self._tokenize_prefix(prefix) for prefix in prefixes] or None,
            max_batch_size=get_batch_tokens(self._translator.device),
            batch_type="tokens",
            return_end_token=True,
            **options,
        )
        return [
            [
                tokenizer.decode(
                    tokenizer.convert_tokens_to_ids(tokens), skip_special_tokens=True
                ).strip()
                for tokens in result.hypotheses
                if tokens[-1:] == [tokenizer.eos_token] and tokenizer.unk_token not in tokens
            ]
            for result in results
        ]


def get_batch_tokens(device: str) -> int:
    return _BATCH_TOKENS[device]


def load_engine(engine_class: Any, name: str, device: str, run_once: Callable[[Any], Any]) -> Any:
    """Returns a `ctranslate2.Translator` or `Encoder` for the checkpoint `name`."""
    import ctranslate2

    directory = _convert_checkpoint(name)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # With 0, CTranslate2 reads OMP_NUM_THREADS. Its own default is at most 4 threads.
    threads = 0 if "OMP_NUM_THREADS" in os.environ else cores

    def load(device: str) -> Any:
        engine = engine_class(str(directory), device, intra_threads=threads)
        run_once(engine)
        return engine

    return load_on_device(load, device, has_gpu=ctranslate2.get_cuda_device_count() > 0)


def _convert_checkpoint(name: str) -> Path:
    """Converts the checkpoint once, into the user's cache directory."""
    import ctranslate2

    # A local checkpoint may be trained further under the same name.
    files = [(str(f.resolve()), f.stat().st_mtime_ns) for f in sorted(Path(name).glob("*"))]
    key = hashlib.sha256(repr((name, files)).encode()).hexdigest()[:16]
    directory = Path(pooch.os_cache("keras_qa"), "translators", f"{Path(name).name}-{key}")
    directory.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(f"{directory}.lock"):
        if not directory.exists():
            with atomic_write(directory) as temporary_path:
                converter = ctranslate2.converters.TransformersConverter(name)
                converter.convert(str(temporary_path), quantization=_QUANTIZATION)
    return directory
