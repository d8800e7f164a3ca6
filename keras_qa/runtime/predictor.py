"""`answer()` and `encode()` on LiteRT."""

import collections
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from keras_qa import presets
from keras_qa.presets.storage import SCALE_SUFFIX, read_weights
from keras_qa.runtime.arguments import (
    Contexts,
    Questions,
    is_too_long,
    parse_request,
    resolve_threshold,
    validate_text,
    validate_top_k,
)
from keras_qa.runtime.model_file import ModelFile, read_model_file
from keras_qa.runtime.network import EmbeddingMatrix, EncodedTokens, Network
from keras_qa.runtime.network_pool import NetworkPool, count_available_cpus
from keras_qa.runtime.results import Prediction, build_answers, format_results
from keras_qa.runtime.text_rules.tokens import Tokens
from keras_qa.runtime.windows import WindowRanges, count_windows, locate_windows, resolve_overlap

# A group holds logits for each of its questions and each token of its context, so the product of
# its question count and the context's character count is limited. Small groups also spread many
# questions about one context over the threads.
_MAX_GROUP_SIZE = 64
_MAX_GROUP_COST = 100_000_000
# How many encoded questions one call keeps for reuse with other contexts.
_QUESTION_CACHE_SIZE = 1024
# Ordinary text has fewer characters for each token, so a longer context has several windows.
_CHARACTERS_PER_TOKEN = 6

# Applies `function(network, item)` to each item, like `NetworkPool.map`.
_Map = Callable[[Callable[[Network, Any], Any], Sequence[Any]], list[Any]]


class EncodedContext(str):
    """A text with its tokens and encoder outputs. Another model encodes it again."""

    tokens: Tokens
    windows: list[EncodedTokens]
    cache_key: object


class _Group(NamedTuple):
    """A context and distinct questions about it, which share one encoding of each window."""

    context: str
    questions: list[str]

    @property
    def cost(self) -> int:
        return len(self.context) * len(self.questions)


class _Call(NamedTuple):
    """What the groups of one call share. `question_cache` maps an empty question to `None`."""

    top_k: int
    score_parameters: np.ndarray
    question_cache: dict[str, EncodedTokens | None]


class Predictor:
    """Answers as `QuestionAnswerer` does, with int8 weights and without TensorFlow or Keras.

    Threads can share a predictor, and it keeps working in a forked process.

    Args:
        directory: A preset directory. See `from_preset`.
        model_file: The LiteRT file of that preset.
        num_threads: The number of CPU cores to use, or `None` for all available ones.

    Attributes:
        no_answer_threshold: The no-answer score above which `allow_no_answer` gives the empty
            answer, or `None` if the model was not trained for it.
        calibration: The slope and the intercept on the log-odds of `score`.

    >>> predictor = Predictor.from_preset("qanet_tiny_en")
    >>> predictor.answer("Who wrote Emma?", "Jane Austen wrote Emma in 1815.")["answer"]
    'Jane Austen'
    """

    def __init__(
        self, directory: Path, model_file: ModelFile, num_threads: int | None = None
    ) -> None:
        # Imported here, since the TensorFlow engine uses this package without `tokenizers`.
        from keras_qa.runtime.tokenizer import load_tokenizer

        num_threads = count_available_cpus() if num_threads is None else num_threads
        if not isinstance(num_threads, int) or num_threads < 1:
            raise ValueError(
                f"`num_threads` must be a positive integer. Received: num_threads={num_threads!r}"
            )
        config = presets.read_config(directory)
        self.no_answer_threshold: float | None = config["no_answer_threshold"]
        self.calibration: tuple[float, ...] = tuple(config["calibration"])

        preprocessor = config["preprocessor"]["config"]
        self._tokenizer = load_tokenizer(preprocessor["tokenizer"])
        self._max_question_length = preprocessor["max_question_length"]
        self._window_length = preprocessor["window_length"]
        self._window_overlap = resolve_overlap(self._window_length, preprocessor["window_overlap"])
        self._cache_key = model_file.source_sha256, self._window_length, self._window_overlap

        weights, name = read_weights(directory), model_file.embeddings_name
        if name not in weights:
            raise ValueError(f"The weights in {directory} have no embedding matrix {name!r:.100}.")
        embeddings = EmbeddingMatrix(weights[name], weights.get(name + SCALE_SUFFIX))
        self._pool = NetworkPool(
            functools.partial(Network, model_file.flatbuffer, embeddings), num_threads
        )

    @classmethod
    def from_preset(
        cls, preset: str | Path = presets.DEFAULT, num_threads: int | None = None
    ) -> Self:
        """Loads a preset that has a LiteRT file.

        Args:
            preset: A built-in name, a directory that `train` or a LiteRT export wrote, or such a
                directory on the Hugging Face hub, as `hf://user/repo`.
            num_threads: The number of CPU cores to use. By default, all available ones.
        """
        directory = presets.resolve_preset(preset)
        return cls(directory, read_model_file(directory), num_threads)

    def answer(
        self,
        question: Questions,
        context: Contexts = None,
        top_k: int | None = None,
        allow_no_answer: bool = False,
    ) -> Any:
        """Answers questions from contexts of any length.

        Args:
            question: One question or a list. Without `context`, a dict with the keys `question`
                and `context`, or a list of such dicts.
            context: One text for all the questions, or a list with one for each. See `encode`.
            top_k: Return a list of up to this many spans that do not overlap, best first.
            allow_no_answer: Whether the best answer may be the empty one.

        Returns:
            An `Answer`, or with `top_k` a list of them. If either argument is a list, a list of
            those. An empty question or context gets the empty answer with score 0.
        """
        request = parse_request(question, context, top_k)
        predictions = self.predict(
            request.questions, request.contexts, request.top_k, allow_no_answer
        )
        return format_results(request, predictions)

    def predict(
        self,
        questions: Sequence[str],
        contexts: Sequence[str],
        top_k: int = 1,
        allow_no_answer: bool = False,
    ) -> list[Prediction]:
        """Answers `questions[i]` from `contexts[i]`, with a no-answer score and a status.

        Unlike `answer`, it reports a text that is too long in the status of its row.
        """
        threshold = resolve_threshold(self.no_answer_threshold, allow_no_answer)
        score_parameters = np.array([threshold, *self.calibration], np.float32)
        call = _Call(validate_top_k(top_k), score_parameters, {})
        rows = list(zip(questions, contexts, strict=True))
        predictions: dict[tuple[str, str], Prediction] = {}
        questions_by_context = collections.defaultdict[str, list[str]](list)
        for question, context in dict.fromkeys(rows):
            if is_too_long(question) or is_too_long(context):
                name = "question" if is_too_long(question) else "context"
                predictions[question, context] = _refuse_row(f"{name}_too_long")
            else:
                questions_by_context[context].append(question)
        for group, results in self._run_groups(_split_groups(questions_by_context), call):
            for question, prediction in results.items():
                predictions[question, group.context] = prediction
        # Repeated rows get their own dicts, since a caller may modify them.
        return [
            p._replace(answers=[answer.copy() for answer in p.answers])
            for p in map(predictions.__getitem__, rows)
        ]

    def encode(self, text: str) -> EncodedContext:
        """Encodes a document once. As a `context`, the result gives the same answers faster."""
        result = EncodedContext(validate_text("text", text))
        result.tokens, result.cache_key = self._tokenizer([text]), self._cache_key
        result.windows = self._pool.map(
            lambda network, window: network.encode_tokens(
                result.tokens.features, window.token_start, window.length
            ),
            self._list_windows(len(result.tokens.starts)),
        )
        return result

    def _run_groups(
        self, groups: list[_Group], call: _Call
    ) -> Iterator[tuple[_Group, dict[str, Prediction]]]:
        """Runs groups in parallel, or the windows of a group that has much of the total cost."""

        def run_on_network(network: Network, group: _Group) -> dict[str, Prediction]:
            return self._predict_group(group, call, lambda f, items: [f(network, x) for x in items])

        max_cost = sum(group.cost for group in groups) / (2 * self._pool.num_threads)
        small_groups = []
        for group in sorted(groups, key=lambda group: -group.cost):
            has_windows = len(group.context) > _CHARACTERS_PER_TOKEN * self._window_length
            if has_windows and group.cost > max_cost:
                yield group, self._predict_group(group, call, self._pool.map)
            else:
                small_groups.append(group)
        yield from zip(small_groups, self._pool.map(run_on_network, small_groups), strict=True)

    def _predict_group(self, group: _Group, call: _Call, map_items: _Map) -> dict[str, Prediction]:
        """Returns the prediction for each question of `group`."""
        context, cache = group.context, call.question_cache
        encoded = {question: cache[question] for question in group.questions if question in cache}
        new_questions = [question for question in group.questions if question not in encoded]
        if isinstance(context, EncodedContext) and context.cache_key == self._cache_key:
            question_tokens = self._tokenizer([*new_questions, ""])
            tokens, encoded_windows = context.tokens, context.windows
        else:
            question_tokens = tokens = self._tokenizer([*new_questions, context])
            encoded_windows = None
        encoded |= self._encode_questions(new_questions, question_tokens, map_items)
        if len(cache) < _QUESTION_CACHE_SIZE:
            cache.update(encoded)

        offset, end = tokens.row_splits[-2:].tolist()  # the context is the last text
        predictions = {
            question: _refuse_row("question_empty" if encoding is None else "context_empty")
            for question, encoding in encoded.items()
        }
        readable = {question: e for question, e in encoded.items() if e is not None}
        if not readable or offset == end:
            return predictions
        logits = self._compute_logits(list(readable.values()), tokens, encoded_windows, map_items)
        is_boundary = np.stack([tokens.starts_word[offset:], tokens.ends_word[offset:]])
        # One task for all rows, so that only one span search at a time holds memory.
        (ranked,) = map_items(
            lambda network, rows: [
                network.rank_spans(row, is_boundary, call.top_k, call.score_parameters)
                for row in rows
            ],
            [logits],
        )
        results = self._build_predictions(context, tokens, ranked)
        return predictions | dict(zip(readable, results, strict=True))

    def _encode_questions(
        self, questions: list[str], tokens: Tokens, map_items: _Map
    ) -> dict[str, EncodedTokens | None]:
        """Encodes `questions`, which are the first texts of `tokens`."""
        starts, lengths = self._tokenizer.select_questions(
            tokens, len(questions), self._max_question_length
        )
        encoded = map_items(
            lambda network, i: (
                network.encode_tokens(tokens.features, starts[i], lengths[i])
                if lengths[i]
                else None
            ),
            range(len(questions)),
        )
        return dict(zip(questions, encoded, strict=True))

    def _compute_logits(
        self,
        questions: list[EncodedTokens],
        tokens: Tokens,
        encoded_windows: list[EncodedTokens] | None,
        map_items: _Map,
    ) -> np.ndarray:
        """Returns the logits `(questions, 2, context_length)` for the last text of `tokens`."""
        offset, end = tokens.row_splits[-2:].tolist()
        logits = np.empty((len(questions), 2, end - offset), np.float32)
        windows = self._list_windows(end - offset)

        def read_window(network: Network, index: int) -> None:
            start, length, scored_start, scored_end = windows[index]
            encoded = (
                encoded_windows[index]
                if encoded_windows
                else network.encode_tokens(tokens.features, offset + start, length)
            )
            scored = network.compute_logits(encoded, questions)[..., scored_start:scored_end]
            logits[..., start + scored_start : start + scored_end] = scored

        map_items(read_window, range(len(windows)))
        return logits

    def _list_windows(self, token_count: int) -> list[WindowRanges]:
        sizes = token_count, self._window_length, self._window_overlap
        fields = locate_windows(np.arange(count_windows(*sizes)), *sizes)
        return list(itertools.starmap(WindowRanges, np.transpose(fields).tolist()))

    def _build_predictions(
        self, context: str, tokens: Tokens, ranked: list[dict[str, np.ndarray]]
    ) -> Iterator[Prediction]:
        """Converts each question's token spans in the last text of `tokens` to answers."""
        spans = np.stack([outputs["spans"] for outputs in ranked])
        found = np.stack([outputs["found"] for outputs in ranked])
        is_span = found & (spans[..., 0] >= 0)  # the empty answer is (-1, -1)
        first, last = self._tokenizer.adjust_spans(
            tokens, *(spans[is_span].T + tokens.row_splits[-2])
        )
        offsets = np.zeros_like(spans)
        offsets[is_span, 0], offsets[is_span, 1] = tokens.starts[first], tokens.ends[last]
        for outputs, row_offsets, row_found in zip(ranked, offsets, found, strict=True):
            rows = zip(*row_offsets.T.tolist(), outputs["scores"].tolist(), strict=True)
            answers = build_answers(context, itertools.compress(rows, row_found))
            yield Prediction(answers, float(outputs["no_answer_score"]))


def _split_groups(questions_by_context: dict[str, list[str]]) -> list[_Group]:
    groups = []
    for context, questions in questions_by_context.items():
        size = min(_MAX_GROUP_SIZE, _MAX_GROUP_COST // max(len(context), 1))
        groups += [_Group(context, questions[i : i + size]) for i in range(0, len(questions), size)]
    return groups


def _refuse_row(status: str) -> Prediction:
    return Prediction(build_answers("", []), 1.0, status)
