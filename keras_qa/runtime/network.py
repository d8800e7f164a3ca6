"""The signatures of a converted model, called on NumPy arrays."""

from typing import NamedTuple

import numpy as np

# Span search takes about 400 bytes for each token, and an interpreter never frees its buffers.
# After a longer context, it is replaced.
_MAX_RETAINED_TOKENS = 100_000


class EmbeddingMatrix(NamedTuple):
    """The matrix as a preset stores it: floating point, or int8 with a scale for each row."""

    values: np.ndarray
    scales: np.ndarray | None

    def lookup_rows(self, token_ids: np.ndarray) -> np.ndarray:
        rows = self.values.take(token_ids, axis=0).astype(np.float32, copy=False)
        if self.scales is not None:
            rows *= self.scales.take(token_ids, axis=0)
        return rows


class EncodedTokens(NamedTuple):
    """The encoder's result for one question or window, with a batch axis of size 1."""

    token_ids: np.ndarray
    vectors: np.ndarray


class Network:
    """One LiteRT interpreter, for one thread at a time.

    Every call has batch size 1 and the text's exact length. No computation is spent on padding,
    and a result cannot depend on other rows.
    """

    def __init__(self, flatbuffer: bytes, embeddings: EmbeddingMatrix, num_threads: int) -> None:
        self._flatbuffer, self._embeddings, self._num_threads = flatbuffer, embeddings, num_threads
        self._create_interpreter()

    def encode_tokens(
        self, features: dict[str, np.ndarray], start: int, length: int
    ) -> EncodedTokens:
        """Runs the encoder on `length` tokens of the tokenizer's `features`, from `start`."""
        inputs = {name: values[None, start : start + length] for name, values in features.items()}
        token_ids = inputs["token_ids"].copy()  # a view would keep all of `features` in memory
        inputs["token_embeddings"] = self._embeddings.lookup_rows(token_ids)
        inputs["padding_mask"] = np.ones_like(token_ids)
        outputs = self._encode(**{name: inputs[name] for name in self._encode_inputs})
        return EncodedTokens(token_ids, outputs["vectors"])

    def compute_logits(self, window: EncodedTokens, questions: list[EncodedTokens]) -> np.ndarray:
        """Runs the reader. Returns start and end logits, `(questions, 2, window_length)`."""
        context_inputs = self._build_reader_inputs("context", window)
        return np.concatenate(
            [
                self._read(**context_inputs, **self._build_reader_inputs("question", q))["logits"]
                for q in questions
            ]
        )

    def rank_spans(
        self, logits: np.ndarray, is_boundary: np.ndarray, top_k: int, score_parameters: np.ndarray
    ) -> dict[str, np.ndarray]:
        """Runs `inference.span_decoding.rank_spans` on the logits `(2, tokens)` of one context."""
        outputs = self._rank(
            logits=logits[None],
            is_boundary=is_boundary[None],
            top_k=np.array(top_k, np.int32),
            score_parameters=score_parameters,
        )
        if logits.shape[-1] > _MAX_RETAINED_TOKENS:
            self._create_interpreter()
        return {name: values[0] for name, values in outputs.items()}

    def _create_interpreter(self) -> None:
        # Imported here, since the TensorFlow engine uses this package without LiteRT.
        from ai_edge_litert.interpreter import Interpreter

        interpreter = Interpreter(model_content=self._flatbuffer, num_threads=self._num_threads)
        self._encode, self._read, self._rank = map(
            interpreter.get_signature_runner, ("encode", "read", "rank")
        )
        self._encode_inputs = interpreter.get_signature_list()["encode"]["inputs"]

    def _build_reader_inputs(self, prefix: str, encoded: EncodedTokens) -> dict[str, np.ndarray]:
        return {
            f"{prefix}_vectors": encoded.vectors,
            f"{prefix}_token_embeddings": self._embeddings.lookup_rows(encoded.token_ids),
            f"{prefix}_padding_mask": np.ones_like(encoded.token_ids),
        }
