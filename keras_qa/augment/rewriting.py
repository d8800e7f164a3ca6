"""Rebuilds a paragraph and its answers from paraphrased sentences."""

import bisect
import dataclasses
import itertools
from collections.abc import Iterable, Sequence

from keras_qa.augment.realignment import realign_answer
from keras_qa.data import Example, GoldAnswer
from keras_qa.data.splits import group_examples
from keras_qa.utils.sentences import find_sentence_spans


@dataclasses.dataclass
class AugmentationStats:
    """Counts over all pivots. A question's answer is kept, realigned to new words, or dropped."""

    sentences: int = 0
    changed: int = 0
    kept: int = 0
    realigned: int = 0
    dropped: int = 0

    def __str__(self) -> str:
        answers = self.kept + self.realigned + self.dropped
        fractions = (
            f"{getattr(self, outcome) / max(answers, 1):.1%} {outcome}"
            for outcome in ("kept", "realigned", "dropped")
        )
        return (
            f"{self.changed / max(self.sentences, 1):.1%} of {self.sentences} sentences changed; "
            f"of {answers} answers, {', '.join(fractions)}"
        )


class Paragraph:
    """One context with all of its questions.

    Attributes:
        sentences: The text of each sentence.
        answers: For each sentence, the answers that a paraphrase of it must still contain.
        fixed_indices: The sentences of answers that cross a sentence boundary. They stay unchanged.
    """

    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples, self.context = examples, examples[0].context
        self._spans = find_sentence_spans(self.context)
        self._starts = [start for start, _ in self._spans]
        self.sentences = [self.context[start:end] for start, end in self._spans]
        self.answers: list[set[str]] = [set() for _ in self.sentences]
        self.fixed_indices: set[int] = set()
        # Only the first answer constrains the paraphrase. The others are realigned if possible.
        for start, end in (example.spans[0] for example in examples if example.spans):
            sentence_indices = self._find_sentence_indices(start, end)
            if len(sentence_indices) == 1:
                self.answers[sentence_indices[0]].add(self.context[start:end])
            else:
                self.fixed_indices.update(sentence_indices)

    @classmethod
    def group_examples(cls, examples: Iterable[Example]) -> list["Paragraph"]:
        return [cls(questions) for questions in group_examples(examples, "context")]

    def rewrite(
        self, sentences: Sequence[str], pivot: str, stats: AugmentationStats
    ) -> list[Example]:
        """Returns the examples with `sentences` as their context, or none if it is unchanged."""
        gaps = zip([0, *(end for _, end in self._spans)], [*self._starts, None], strict=True)
        spaces = [self.context[start:end] for start, end in gaps]
        pieces = [spaces[0], *itertools.chain(*zip(sentences, spaces[1:], strict=True))]
        context, starts = "".join(pieces), list(itertools.accumulate(map(len, pieces)))[::2]
        stats.sentences += len(sentences)
        stats.changed += sum(a != b for a, b in zip(sentences, self.sentences, strict=True))

        def relocate_answer(start: int, end: int) -> GoldAnswer | None:
            sentence_indices, text = (
                self._find_sentence_indices(start, end),
                self.context[start:end],
            )
            i = sentence_indices[0]
            if all(sentences[j] == self.sentences[j] for j in sentence_indices):
                return GoldAnswer(text, starts[i] + start - self._starts[i])
            span = realign_answer(text, sentences[i]) if len(sentence_indices) == 1 else None
            return span and GoldAnswer(sentences[i][slice(*span)], starts[i] + span[0])

        rewritten = []
        for example in self.examples:
            answers = tuple(filter(None, itertools.starmap(relocate_answer, example.spans)))
            if context == self.context or (example.answers and not answers):
                stats.dropped += bool(example.answers)
                continue
            if answers:
                is_kept = any(answers[0].text == text for text, _ in example.answers)
                stats.kept += is_kept
                stats.realigned += not is_kept
            new_id = f"{example.id}-{pivot}"
            rewritten.append(
                dataclasses.replace(example, context=context, answers=answers, id=new_id)
            )
        return rewritten

    def _find_sentence_indices(self, start: int, end: int) -> range:
        first, last = (bisect.bisect(self._starts, offset) - 1 for offset in (start, end - 1))
        return range(max(first, 0), max(last, 0) + 1)
