"""Running a backbone over tokenized texts of any length, inside a TensorFlow graph."""

from __future__ import annotations

from typing import Any, NamedTuple

from keras_qa.backbones.backbone import Backbone
from keras_qa.inference.batch_loop import map_length_sorted_batches, round_up_length
from keras_qa.inference.span_decoding import stack_logits
from keras_qa.layers.ops import mask_logits, tensorflow_kernels_scope
from keras_qa.layers.ops.types import EncoderOutput
from keras_qa.text import Preprocessor, Tokens, Windows, gather_padded
from keras_qa.utils.backend import tf


class TokenRanges(NamedTuple):
    """Ranges of `Tokens`: the first token and the token count of each, `(ranges,)`."""

    starts: tf.Tensor
    lengths: tf.Tensor

    def select(self, indices: tf.Tensor) -> TokenRanges:
        return TokenRanges(tf.gather(self.starts, indices), tf.gather(self.lengths, indices))


class WindowStates(NamedTuple):
    """The encoder's output for several token ranges.

    Attributes:
        vectors: The concatenated hidden states, `(tokens, hidden_dim)`.
        starts: The index in `vectors` of each range's first token, `(ranges,)`.
    """

    vectors: tf.Tensor
    starts: tf.Tensor


class Rows(NamedTuple):
    """The question-context pairs of a request. Every field is `(rows,)`.

    Attributes:
        question_index: The index of the row's question among the texts of `Tokens`.
        context_index: The index of its context.
        context_length: The context's token count, or 0 to skip the row.
    """

    question_index: tf.Tensor
    context_index: tf.Tensor
    context_length: tf.Tensor


class WindowReader:
    """Applies a backbone to ranges of one `Tokens`."""

    def __init__(self, backbone: Backbone, preprocessor: Preprocessor, tokens: Tokens) -> None:
        self.backbone, self.preprocessor, self.tokens = backbone, preprocessor, tokens
        starts = tokens.row_splits[:-1]
        self.texts = TokenRanges(starts, tokens.row_splits[1:] - starts)

    def select_questions(self, question_count: tf.Tensor | int) -> TokenRanges:
        """Returns the ranges that are read of the first `question_count` texts."""
        return TokenRanges(
            *self.preprocessor.tokenizer.select_questions(
                self.tokens, question_count, self.preprocessor.max_question_length
            )
        )

    def get_window_ranges(self, windows: Windows) -> TokenRanges:
        starts = tf.gather(self.texts.starts, windows.text) + windows.token_start
        return TokenRanges(starts, windows.length)

    @tensorflow_kernels_scope()
    def encode_batch(self, ranges: TokenRanges, step: int = 16) -> EncoderOutput:
        """Encodes `ranges` as one batch, padded to a multiple of `step`."""
        return self.backbone.encoder(self._gather_features(ranges, step), training=False)

    def encode_all(self, ranges: TokenRanges) -> WindowStates:
        """Encodes any number of `ranges`, in batches of similar length."""
        step = 4  # Questions are short, and a third of the work.
        hidden_dim = self.backbone.encoder.output_dim

        def encode(indices: tf.Tensor) -> tuple[tf.Tensor, ...]:
            vectors = self.encode_batch(ranges.select(indices), step)["vectors"]
            sizes = tf.fill(tf.shape(indices), tf.shape(vectors)[1])
            return indices, sizes, tf.reshape(vectors, [-1, hidden_dim])

        index_spec = tf.TensorSpec([None], tf.int32)
        vector_spec = tf.TensorSpec([None, hidden_dim], self.backbone.encoder.compute_dtype)
        order, sizes, vectors = map_length_sorted_batches(
            encode, round_up_length(ranges.lengths, step), (index_spec, index_spec, vector_spec)
        )
        starts = tf.gather(tf.cumsum(sizes, exclusive=True), tf.math.invert_permutation(order))
        return WindowStates(vectors, starts)

    @tensorflow_kernels_scope()
    def read_batch(
        self, windows: TokenRanges, context: EncoderOutput, question: EncoderOutput, **options: Any
    ) -> tuple[tf.Tensor, dict[str, tf.Tensor]]:
        """Runs the reader on encoded `windows` and questions, row `i` with row `i`.

        Returns:
            The logits `(batch, iterations, 2, length)`, masked where no answer may start or end,
            and all outputs of the reader.
        """
        outputs = self.backbone.reader(context, question, training=False, **options)
        boundaries = {"start": self.tokens.starts_word, "end": self.tokens.ends_word}
        boundaries = gather_padded(boundaries, *windows, tf.shape(context["padding_mask"])[1])
        is_boundary = tf.stack([boundaries["start"], boundaries["end"]], axis=1)
        return mask_logits(stack_logits(outputs), is_boundary[:, None]), outputs

    def compute_context_logits(
        self, question_count: tf.Tensor, rows: Rows, window_states: WindowStates | None
    ) -> tf.Tensor:
        """Returns the concatenated start and end logits `(tokens, 2)` of each row's whole context.

        The first `question_count` texts are the questions. Each question and each window is encoded
        once. Windows are encoded one batch at a time, so that a long text needs little memory.
        """
        question_ranges = self.select_questions(question_count)
        question_states = self.encode_all(question_ranges)
        output_starts = tf.cumsum(rows.context_length, exclusive=True)

        # The rows on text t are rows_by_text[first_rows[t]:][:row_counts[t]].
        text_count = tf.size(self.texts.starts)
        row_texts = tf.where(rows.context_length > 0, rows.context_index, text_count - 1)
        xp = self.preprocessor.tokenizer.xp
        rows_by_text = xp.argsort(row_texts)
        row_counts = tf.math.unsorted_segment_sum(
            tf.sign(rows.context_length), row_texts, text_count
        )
        first_rows = tf.cumsum(row_counts, exclusive=True)
        all_windows = self.preprocessor.make_windows(self.texts.lengths * tf.sign(row_counts))

        def read_windows(window_indices: tf.Tensor) -> tuple[tf.Tensor, ...]:
            windows = Windows(*(tf.gather(field, window_indices) for field in all_windows))
            ranges = self.get_window_ranges(windows)
            if window_states is None:
                context = self.encode_batch(ranges)
            else:
                context = self._restore_batch(ranges, window_states, window_indices)
            positions = tf.range(tf.shape(context["padding_mask"])[1])
            is_scored = (positions >= windows.scored_start[:, None]) & (
                positions < windows.scored_end[:, None]
            )
            first = tf.gather(first_rows, windows.text)
            slots, pair_windows = xp.expand_ranges(
                first, first + tf.gather(row_counts, windows.text)
            )
            pair_rows = tf.gather(rows_by_text, slots)

            def read_pairs(pair_indices: tf.Tensor) -> tuple[tf.Tensor, ...]:
                window, row = (
                    tf.gather(pair_windows, pair_indices),
                    tf.gather(pair_rows, pair_indices),
                )
                question = tf.gather(rows.question_index, row)
                logits, _ = self.read_batch(
                    ranges.select(window),
                    {name: tf.gather(values, window) for name, values in context.items()},
                    self._restore_batch(
                        question_ranges.select(question), question_states, question
                    ),
                )
                logits = tf.transpose(logits[:, -1], (0, 2, 1))  # (pairs, length, 2)
                offsets = tf.gather(output_starts, row) + tf.gather(windows.token_start, window)
                scored = tf.where(tf.gather(is_scored, window))
                return tf.gather_nd(offsets[:, None] + positions, scored), tf.gather_nd(
                    logits, scored
                )

            pair_lengths = tf.fill(tf.shape(pair_windows), tf.size(positions))
            return map_length_sorted_batches(read_pairs, pair_lengths, specs)

        specs = tf.TensorSpec([None], tf.int32), tf.TensorSpec([None, 2])
        indices, logits = map_length_sorted_batches(read_windows, all_windows.length, specs)
        # One extra token keeps later gathers valid when every row is skipped.
        return tf.scatter_nd(indices[:, None], logits, [tf.reduce_sum(rows.context_length) + 1, 2])

    def _gather_features(self, ranges: TokenRanges, step: int = 16) -> dict[str, tf.Tensor]:
        padded_length = round_up_length(tf.reduce_max(ranges.lengths), step)
        return gather_padded(self.tokens.features, *ranges, padded_length)

    def _restore_batch(
        self, ranges: TokenRanges, states: WindowStates, indices: tf.Tensor
    ) -> EncoderOutput:
        """Returns what `encode_batch(ranges)` would, from the items `indices` of `states`."""
        features = self._gather_features(ranges)
        mask = features["padding_mask"]
        positions = tf.gather(states.starts, indices)[:, None] + tf.range(tf.shape(mask)[1]) * mask
        return self.backbone.encoder.restore(features, tf.gather(states.vectors, positions))
