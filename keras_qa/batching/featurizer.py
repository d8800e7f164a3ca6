"""Converts examples to tokens, windows and labelled question-window pairs."""

import collections
import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from keras_qa.batching import soft_labels
from keras_qa.batching.features import (
    Pairs,
    TokenizedDataset,
    TokenRanges,
    WindowRanges,
    select_rows,
)
from keras_qa.data.example import Example
from keras_qa.text import Preprocessor, encode_utf8
from keras_qa.text.labels import NO_ANSWER, UNLABELLED

_TEXTS_PER_CALL = 4096
_MAX_GOLD_SPANS = 4
# A hard negative is the window most similar to its question in a random pool of one of these sizes.
_CANDIDATE_POOL_SIZES = (1, 4, 16, 64)


class QuestionWindowPair(NamedTuple):
    """A question with one window. `spans` are token indices in the window, end included."""

    example: int
    window: int
    spans: list[tuple[int, int]]


class Featurizer:
    """Tokenizes examples, each distinct context once, and labels their windows.

    Attributes:
        starts: The offset of each token in its own text, in code points.
        ends: The exclusive end offset of each token.
        features: See `TokenizedDataset`.
        word_ids: See `TokenizedDataset`.
        questions: See `TokenizedDataset`.
        windows: See `TokenizedDataset`.
    """

    def __init__(self, examples: Sequence[Example], preprocessor: Preprocessor) -> None:
        self.examples = [soft_labels.add_hard_label(example) for example in examples]
        contexts = list(dict.fromkeys(example.context for example in examples))
        columns = _tokenize(preprocessor, contexts, [example.question for example in examples])
        lengths = columns.pop("lengths").astype("int64")
        self.word_ids = columns.pop("word_ids")
        self.starts, self.ends = columns.pop("starts"), columns.pop("ends")
        self._starts_word, self._ends_word = columns.pop("starts_word"), columns.pop("ends_word")
        question_offsets = columns.pop("question_offsets")
        question_lengths = columns.pop("question_lengths").astype("int64")
        self.features = columns
        texts = TokenRanges(np.cumsum(lengths) - lengths, lengths)
        question_starts = texts.start[len(contexts) :] + question_offsets
        self.questions = TokenRanges(question_starts, question_lengths)

        windows = preprocessor.make_windows(lengths[: len(contexts)])
        text_index, offset, length = (
            np.asarray(column, "int64")
            for column in (windows.text, windows.token_start, windows.length)
        )
        self.windows = WindowRanges(texts.start[text_index] + offset, length, offset)
        self._window_context = [contexts[index] for index in text_index]
        self._window_context_tokens = select_rows(texts, text_index)
        self._window_char_start = self.starts[self.windows.start]
        self._window_char_end = self.ends[self.windows.start + length - 1]
        splits = np.searchsorted(text_index, np.arange(len(contexts) + 1)).tolist()
        self._context_windows = dict(zip(contexts, map(range, splits, splits[1:]), strict=False))

    def build_dataset(
        self,
        no_answer: bool,
        negatives: float = 0.0,
        seed: int = 0,
        sources: Sequence[int] | None = None,
        hard_negatives: bool = True,
    ) -> TokenizedDataset:
        """Returns the pairs of `label_windows` and of `sample_negatives`.

        Args:
            no_answer: See `label_windows`.
            negatives: The `rate` of `sample_negatives`.
            seed: Seeds the negatives.
            sources: The index of each example's data file.
            hard_negatives: The `hard` of `sample_negatives`.
        """
        labelled = list(self.label_windows(no_answer))
        sampled = list(
            self.sample_negatives(negatives, np.random.default_rng(seed), hard_negatives)
        )
        pairs = labelled + sampled
        if not pairs:
            raise ValueError("`examples` contains no non-empty context.")
        soft_targets = None
        if any(example.soft_labels for example in self.examples):
            targets = [self._make_target(pair) for pair in labelled]
            targets += [soft_labels.make_hard_target(pair.spans[0]) for pair in sampled]
            soft_targets = soft_labels.stack_targets(targets)
        example_indices, window_indices, spans = zip(*pairs, strict=True)
        span_count = min(max(map(len, spans)), _MAX_GOLD_SPANS)
        return TokenizedDataset(
            self.features,
            self.word_ids,
            self.questions,
            np.array(sources or [0] * len(self.examples), "int32"),
            self.windows,
            Pairs(np.array(example_indices, "int32"), np.array(window_indices, "int32")),
            np.array([(row * span_count)[:span_count] for row in spans], "int32"),
            soft_targets,
        )

    def label_windows(self, no_answer: bool) -> Iterator[QuestionWindowPair]:
        """Pairs each example with the windows that contain an answer, or else with all of them.

        Args:
            no_answer: Whether unanswerable questions get `NO_ANSWER` instead of `UNLABELLED`.
        """
        for index, example in enumerate(self.examples):
            windows = self._context_windows[example.context]
            found = collections.defaultdict[int, list[tuple[int, int]]](list)
            for start, end in dict.fromkeys(example.spans):
                for window in self._find_enclosing_windows(windows, start, end):
                    tokens = _get_slice(self.windows, window)
                    first = int(self.ends[tokens].searchsorted(start, "right"))
                    last = int(self.starts[tokens].searchsorted(end)) - 1
                    if first <= last:
                        found[window].append((first, last))
            label = NO_ANSWER if example.is_impossible and no_answer else UNLABELLED
            for window, spans in (found or {w: [(label, label)] for w in windows}).items():
                yield QuestionWindowPair(index, window, spans)

    def sample_negatives(
        self, rate: float, rng: np.random.Generator, hard: bool = True
    ) -> Iterator[QuestionWindowPair]:
        """Pairs each question, `rate` times on average, with a window that lacks its answer.

        The windows come from the question's document, or from any if that has only one. `hard`
        favours windows that share rare words with the question.
        """
        if not rate:
            return
        document_windows = collections.defaultdict[str, list[int]](list)
        for document, context in dict.fromkeys((e.document, e.context) for e in self.examples):
            document_windows[document] += self._context_windows[context]

        @functools.lru_cache(maxsize=1024)
        def get_words(window: int) -> set[int]:
            return set(self.word_ids[_get_slice(self.windows, window)].tolist())

        counts = (rate + rng.random(len(self.examples))).astype(int)
        for index in np.repeat(np.arange(len(counts)), counts).tolist():
            example = self.examples[index]
            candidates: Sequence[int] = document_windows[example.document]
            if not example.spans or not candidates:
                continue
            if len(candidates) == 1:
                candidates = range(len(self.windows.start))
            pool_size = rng.choice(_CANDIDATE_POOL_SIZES) if hard else 1
            pool = [candidates[i] for i in rng.integers(len(candidates), size=pool_size).tolist()]
            question_words = set(self.word_ids[_get_slice(self.questions, index)].tolist())
            shared = {window: question_words & get_words(window) for window in pool}
            # Each shared word is weighted by its inverse frequency in the pool.
            frequency = collections.Counter(word for words in shared.values() for word in words)
            scores = {w: sum(1 / frequency[word] for word in words) for w, words in shared.items()}
            for window in sorted(scores, key=scores.__getitem__, reverse=True):
                if not self._contains_answer_text(window, example):
                    yield QuestionWindowPair(index, window, [(NO_ANSWER, NO_ANSWER)])
                    break

    def _make_target(self, pair: QuestionWindowPair) -> soft_labels.WindowTarget:
        labels = self.examples[pair.example].soft_labels
        if labels is None:
            return soft_labels.make_hard_target(pair.spans[0])
        context = _get_slice(self._window_context_tokens, pair.window)
        columns = self.starts, self.ends, self._starts_word, self._ends_word
        tokens = soft_labels.ContextTokens(*(column[context] for column in columns))
        offset = self.windows.offset[pair.window]
        window = range(offset, offset + self.windows.length[pair.window])
        return soft_labels.make_soft_target(labels, tokens, window, pair.spans[0])

    def _find_enclosing_windows(self, windows: range, start: int, end: int) -> range:
        rows = slice(windows.start, windows.stop)
        first = self._window_char_end[rows].searchsorted(end)
        return windows[first : self._window_char_start[rows].searchsorted(start, "right")]

    def _contains_answer_text(self, window: int, example: Example) -> bool:
        start, end = self._window_char_start[window], self._window_char_end[window]
        text = self._window_context[window][start:end].lower()
        # Line wrapping may differ between the answer and the window.
        text = " ".join(text.split())
        return any(" ".join(answer.text.lower().split()) in text for answer in example.answers)


def _get_slice(ranges: TokenRanges | WindowRanges, index: int) -> slice:
    return slice(ranges.start[index], ranges.start[index] + ranges.length[index])


def _tokenize(
    preprocessor: Preprocessor, contexts: list[str], questions: list[str]
) -> dict[str, np.ndarray]:
    """Returns per-token and per-text arrays for the contexts followed by the questions."""
    tokenizer, max_question_length = preprocessor.tokenizer, preprocessor.max_question_length
    columns = collections.defaultdict[str, list[np.ndarray]](list)
    batches = [
        (texts[i : i + _TEXTS_PER_CALL], texts is questions)
        for texts in (contexts, questions)
        for i in range(0, len(texts), _TEXTS_PER_CALL)
    ]
    for texts, is_question in batches:
        tokens = tokenizer([encode_utf8(text) for text in texts])
        if is_question:
            starts, lengths = tokenizer.select_questions(tokens, len(texts), max_question_length)
            columns["question_offsets"].append(np.asarray(starts - tokens.row_splits[:-1]))
            columns["question_lengths"].append(np.asarray(lengths))
        for name, values in tokens.features.items():
            values = values.numpy()
            columns[name].append(values.astype(np.min_scalar_type(values.max(initial=0))))
        for name in ("word_ids", "starts", "ends", "starts_word", "ends_word"):
            columns[name].append(getattr(tokens, name).numpy())
        columns["lengths"].append(np.diff(tokens.row_splits))
    return {name: np.concatenate(columns.pop(name)) for name in list(columns)}
