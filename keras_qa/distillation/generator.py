"""Generates questions about passages with a sequence-to-sequence model."""

import functools
import random
import re
from collections.abc import Iterator, Sequence

from keras_qa.augment.engines import Seq2SeqEngine, require_engines
from keras_qa.distillation.passages import FlattenedText
from keras_qa.utils.sentences import find_sentence_spans

DEFAULT_GENERATOR = "google/flan-t5-base"
DEFAULT_PROMPT = "Generate a question about this passage: {passage}"

# A model that reads a whole passage asks mostly about its first sentence, and each sample's cost
# grows with the input. So it reads excerpts: whole sentences of at least this many characters.
_MIN_EXCERPT_LENGTH = 200
_SAMPLES_PER_EXCERPT = 2
_MAX_INPUT_TOKENS, _MAX_QUESTION_TOKENS = 256, 32
_MIN_QUESTION_WORDS = 3
# Decoder prefixes that vary the question type. Each is used only where its pattern suggests an
# answer of that type, because the model completes any prefix, whether or not the text supports it.
_PREFIX_PATTERNS = {
    "Why": r"\b(because|due to|so that|in order to|therefore|thus|reason|as a result)\b",
    "How does": r"\b(by|through|via) \w+ing\b|\b(using|works?|allows?|enables?)\b",
    "How is": r"\b(is|are) (\w+ )?\w+ed (by|with|through|using|from)\b|\b(is|are) (very|really)\b",
    "How many": r"\b(\d{1,3}|two|three|four|five|six|ten|\w+illion) [a-z]+s\b",
    "When": r"\b(in|on|since|until|by) (\w+ ){0,2}(1\d|20)\d\d\b|\b(when|after|before)\b",
    "Where": r"\b(in|at|from|near) (the )?(?-i:[A-Z][a-z]+)",
    "Who": r"\b(by|and|with) (?-i:[A-Z][a-z]+ [A-Z][a-z]+)|\b(he|she|who)\b",
    "What is": r"\b(is|was) (an?|the)\b|\b(defined as|refers to|means)\b",
    "What are": r"\b(include[sd]?|including|such as|are the)\b",
    "What happens": r"\b(if|leads? to|results? in|causes?)\b",
}
_PREFIX_RATE = 0.6
# Multiple-choice and yes/no questions, and questions about the text itself, have no span answer.
_UNUSABLE = re.compile(
    r"(?i)^(is|are|was|were|do|does|did|can|could|has|have|will|would|should)\b"
    r"|\b(of the following|(the|this) (passage|article|text|sentence|paragraph|narrator))\b"
)
# Flan-T5 often asks for "the most common" item of a text that compares nothing.
_SUPERLATIVE = re.compile(r"\b(most|least|highest|lowest|largest|smallest)\b")


class QuestionGenerator:
    """Samples questions from a T5, BART or other encoder-decoder checkpoint, loaded on first use.

    Args:
        name: A model on the Hugging Face hub, or a directory.
        prompt: The model's input, in which `{passage}` stands for the text.
        device: `cpu`, `cuda`, or `auto` for a GPU if one works.
    """

    def __init__(
        self, name: str = DEFAULT_GENERATOR, prompt: str = DEFAULT_PROMPT, device: str = "auto"
    ) -> None:
        if "{passage}" not in prompt:
            raise ValueError(f"`prompt` must contain {{passage}}. Received: {prompt!r}")
        require_engines(device)
        self.name, self.prompt, self.device = name, prompt, device

    @functools.cached_property
    def _engine(self) -> Seq2SeqEngine:
        return Seq2SeqEngine(self.name, self.device)

    def generate_questions(self, passages: Sequence[str], seed: int) -> list[list[str]]:
        """Returns distinct questions for each passage, about one per 150 characters."""
        import ctranslate2

        engine, rng = self._engine, random.Random(seed)
        excerpts = [
            (index, excerpt)
            for index, passage in enumerate(passages)
            for excerpt in split_into_excerpts(FlattenedText(passage).text)
        ]
        ctranslate2.set_random_seed(rng.getrandbits(31))
        samples = engine.generate(
            [engine.tokenize(self.prompt.replace("{passage}", text)) for _, text in excerpts],
            prefixes=[choose_prefix(text, rng) for _, text in excerpts],
            beam_size=1,
            num_hypotheses=_SAMPLES_PER_EXCERPT,
            sampling_topk=10,
            sampling_temperature=0.7,
            max_input_length=_MAX_INPUT_TOKENS,
            max_decoding_length=_MAX_QUESTION_TOKENS,
        )
        questions: list[dict[str, str]] = [{} for _ in passages]
        for (index, excerpt), texts in zip(excerpts, samples, strict=True):
            for text in texts:
                if is_usable_question(text, excerpt):
                    questions[index].setdefault(re.sub(r"\W", "", text.lower()), text)
        return [list(distinct.values()) for distinct in questions]


def split_into_excerpts(text: str) -> Iterator[str]:
    """Yields runs of whole sentences. A short remainder joins the last run."""
    start = 0
    for _, end in find_sentence_spans(text):
        is_long_enough = end - start >= _MIN_EXCERPT_LENGTH
        if end == len(text) or (is_long_enough and len(text) - end >= _MIN_EXCERPT_LENGTH // 2):
            yield text[start:end].strip()
            start = end


def choose_prefix(excerpt: str, rng: random.Random) -> str:
    """Returns the first words of the questions about `excerpt`, or "" to let the model choose."""
    prefixes = [p for p, pattern in _PREFIX_PATTERNS.items() if re.search(pattern, excerpt, re.I)]
    return rng.choice(prefixes) if prefixes and rng.random() < _PREFIX_RATE else ""


def is_usable_question(question: str, excerpt: str) -> bool:
    """Rejects questions that would waste a teacher call, which costs more than generating one."""
    return (
        len(question.split()) >= _MIN_QUESTION_WORDS
        and not _UNUSABLE.search(question)
        and all(word in excerpt.lower() for word in _SUPERLATIVE.findall(question))
    )
