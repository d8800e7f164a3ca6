"""Labels questions with the span distributions of a large extractive model."""

import functools
import logging
from collections.abc import Sequence
from typing import Any

import numpy as np

from keras_qa.augment.engines import get_batch_tokens, load_engine, load_on_device, require_engines
from keras_qa.data import SoftLabels
from keras_qa.distillation.passages import FlattenedText
from keras_qa.utils.sentences import replace_unprintable

logger = logging.getLogger(__name__)

DEFAULT_TEACHER = "deepset/roberta-base-squad2"

_TEMPERATURE = 1.25
_TOP_K, _MIN_PROBABILITY = 8, 0.004
_MAX_WINDOW_TOKENS = 512
_CTRANSLATE2_MODEL_TYPES = {"bert", "camembert", "distilbert", "roberta", "xlm-roberta"}
_UNANSWERABLE_PAIRS = [
    ("What do penguins eat?", "The bridge was opened in 1932. It carries eight lanes of traffic."),
    ("Who wrote the report?", "Copper conducts heat well, and melts at 1,085 degrees."),
    ("When did the war end?", "Maria keeps bees in her garden and sells the honey in Lisbon."),
]


class Teacher:
    """An extractive question-answering checkpoint, loaded on first use.

    Args:
        name: A model on the Hugging Face hub, or a directory.
        device: `cpu`, `cuda`, or `auto` for a GPU if one works.
    """

    def __init__(self, name: str = DEFAULT_TEACHER, device: str = "auto") -> None:
        require_engines(device)
        self.name, self.device = name, device

    @functools.cached_property
    def _network(self) -> "_SpanNetwork":
        return _SpanNetwork(self.name, self.device)

    @functools.cached_property
    def supports_no_answer(self) -> bool:
        """Whether the model abstains on unrelated questions, as one trained on SQuAD 2.0 does."""
        probabilities = [label.answer_probability for label in self._predict(_UNANSWERABLE_PAIRS)]
        if max(probabilities) < 0.5:
            return True
        logger.warning("%s never abstains, so no unanswerable questions are added.", self.name)
        return False

    def label_questions(self, pairs: Sequence[tuple[str, str]]) -> list[SoftLabels]:
        """Returns the prediction for each (question, context). Contexts may have any length."""
        return [
            label if self.supports_no_answer else label._replace(answer_probability=1.0)
            for label in self._predict(pairs)
        ]

    def _predict(self, pairs: Sequence[tuple[str, str]]) -> list[SoftLabels]:
        flattened = {context: FlattenedText(context) for context in {c for _, c in pairs}}
        windows = [self._network.tokenize(q, flattened[context].text) for q, context in pairs]
        logits = iter(self._network.compute_logits([w for group in windows for w in group]))
        return [
            _merge_windows(group, [next(logits) for _ in group], flattened[context])
            for group, (_, context) in zip(windows, pairs, strict=True)
        ]


def _merge_windows(
    windows: Sequence[Any], logits: Sequence[np.ndarray], context: FlattenedText
) -> SoftLabels:
    """Takes one softmax over all windows, with each logit relative to its window's null logit."""
    scores: tuple[dict[int, float], dict[int, float]] = {}, {}
    for window, window_logits in zip(windows, logits, strict=True):
        relative_logits = ((window_logits - window_logits[0]) / _TEMPERATURE).tolist()
        for sequence_id, span, token_logits in zip(
            window.sequence_ids, window.offsets, relative_logits, strict=False
        ):
            if sequence_id != 1:
                continue
            # The offsets of a SentencePiece token include the preceding space.
            start = span[0] + context.text.startswith(" ", span[0])
            start, end = context.to_source_offset(start), context.to_source_offset(span[1])
            if start < end:
                for by_offset, offset, logit in zip(
                    scores, (start, end), token_logits, strict=True
                ):
                    by_offset[offset] = max(logit, by_offset.get(offset, -np.inf))
    if not scores[0]:
        return SoftLabels((), (), (), (), 0.0)
    fields: list[Any] = []
    log_odds = 0.0
    for by_offset in scores:
        offsets, values = list(by_offset), np.array(list(by_offset.values()))
        log_total = np.logaddexp.reduce(values)
        probabilities = np.exp(values - log_total).round(4)
        best, *others = np.argsort(-values, kind="stable")[:_TOP_K]
        kept = [best, *(i for i in others if probabilities[i] >= _MIN_PROBABILITY)]
        fields += [tuple(offsets[i] for i in kept), tuple(probabilities[kept].tolist())]
        log_odds += log_total / 2
    return SoftLabels._make([*fields, round(float(np.exp(-np.logaddexp(0, -log_odds))), 4)])


class _SpanNetwork:
    """Runs the encoder on CTranslate2 if that supports its architecture, and else on PyTorch."""

    def __init__(self, name: str, device: str) -> None:
        import ctranslate2
        import torch
        import transformers

        self._model, report = transformers.AutoModelForQuestionAnswering.from_pretrained(
            name, dtype=torch.float32, output_loading_info=True
        )
        if report["missing_keys"]:
            raise ValueError(
                f"The teacher {name} is not an extractive question-answering checkpoint: it lacks "
                f"the weights {', '.join(sorted(report['missing_keys'])[:4])}."
            )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        if not tokenizer.is_fast:
            raise ValueError(f"The teacher {name} has no tokenizer that returns character offsets.")
        self._tokenizer, self._padding_id = tokenizer.backend_tokenizer, tokenizer.pad_token_id
        self._tokenizer.no_padding()
        self._uses_type_ids = "token_type_ids" in tokenizer.model_input_names
        # RoBERTa reserves two position embeddings.
        positions = getattr(self._model.config, "max_position_embeddings", np.inf) - 2
        self._window_tokens = int(min(_MAX_WINDOW_TOKENS, positions))
        self._tokenizer.enable_truncation(
            self._window_tokens, stride=self._window_tokens // 4, strategy="only_second"
        )
        self._encoder = None
        probe = self.tokenize("a", "b")
        if self._model.config.model_type in _CTRANSLATE2_MODEL_TYPES:
            self._encoder = load_engine(
                ctranslate2.Encoder, name, device, lambda e: e.forward_batch([probe[0].ids])
            )
            self._device = self._encoder.device
        else:

            def load(device: str) -> None:
                self._device = device
                self._model.to(device)
                self.compute_logits(probe)

            load_on_device(load, device, has_gpu=torch.cuda.is_available())

    def tokenize(self, question: str, context: str) -> list[Any]:
        """Returns a `tokenizers.Encoding` for each sliding window over `context`."""
        # A limit in bytes keeps the question within half of the window, for any tokenizer.
        question_bytes = " ".join(question.split()).encode(errors="replace")
        question = question_bytes[-self._window_tokens // 2 :].decode(errors="ignore")
        first = self._tokenizer.encode(question, replace_unprintable(context))
        return [first, *first.overflowing]

    def compute_logits(self, windows: Sequence[Any]) -> list[np.ndarray]:
        """Returns start and end logits of shape `(padded_length, 2)` for each window."""
        order = sorted(range(len(windows)), key=lambda i: len(windows[i]))
        logits: dict[int, np.ndarray] = {}
        while order:
            batch_size = max(get_batch_tokens(self._device) // len(windows[order[-1]]), 1)
            batch = order[-batch_size:]
            del order[-batch_size:]
            logits.update(zip(batch, self._run_batch([windows[i] for i in batch]), strict=True))
        return [logits[i] for i in range(len(windows))]

    def _run_batch(self, windows: Sequence[Any]) -> np.ndarray:
        import ctranslate2
        import torch

        ids = [window.ids for window in windows]
        types = {"token_type_ids": [w.type_ids for w in windows]} if self._uses_type_ids else {}
        with torch.inference_mode():
            if self._encoder is not None:
                states = self._encoder.forward_batch(ids, **types).last_hidden_state
                states = np.array(states.to_device(ctranslate2.Device.cpu))
                return self._model.qa_outputs(torch.from_numpy(states)).numpy()
            inputs = {"input_ids": ids, "attention_mask": [[1] * len(row) for row in ids], **types}
            outputs = self._model(
                **{
                    name: torch.nn.utils.rnn.pad_sequence(
                        list(map(torch.tensor, rows)),
                        batch_first=True,
                        padding_value=self._padding_id if name == "input_ids" else 0,
                    ).to(self._device)
                    for name, rows in inputs.items()
                }
            )
            return torch.stack([outputs.start_logits, outputs.end_logits], -1).cpu().numpy()
