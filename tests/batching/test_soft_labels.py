import numpy as np
import pytest

from keras_qa.batching.features import TokenizedDataset
from keras_qa.batching.featurizer import Featurizer
from keras_qa.data import Example, GoldAnswer, SoftLabels
from keras_qa.text import Preprocessor, WordPieceTokenizer, WordTokenizer
from keras_qa.text.labels import NO_ANSWER

WORDS = WordTokenizer(["a"])
CONTEXT = "Mary Olsen built it"
# The start 7 and the end 8 lie inside "Olsen".
LABELS = SoftLabels((0, 5, 7), (0.5, 0.2, 0.1), (10, 8, 4), (0.5, 0.25, 0.25), 0.9)


def build_dataset(examples, tokenizer=WORDS, negatives=0.0, **lengths):
    return Featurizer(examples, Preprocessor(tokenizer, **lengths)).build_dataset(True, negatives)


def get_distributions(dataset, pair):
    positions, probabilities, _ = (column[pair] for column in dataset.soft_targets)
    return [
        {token: round(p, 3) for token, p in zip(*boundary, strict=True) if p}
        for boundary in zip(positions.tolist(), probabilities.tolist(), strict=True)
    ]


@pytest.mark.parametrize(
    "tokenizer, expected",
    [
        (WORDS, [{0: 0.625, 1: 0.375}, {1: 0.75, 0: 0.25}]),
        (
            WordPieceTokenizer(["[PAD]", "[UNK]", "ma", "##ry", "ol", "##s", "##en"]),
            [{0: 0.625, 2: 0.375}, {4: 0.75, 1: 0.25}],
        ),
    ],
    ids=["words", "word_pieces"],
)
def test_soft_labels_map_to_whole_words_of_any_tokenizer(tokenizer, expected):
    dataset = build_dataset([Example("Who?", CONTEXT, soft_labels=LABELS)], tokenizer)
    assert get_distributions(dataset, 0) == expected
    assert dataset.soft_targets.answer_probability == pytest.approx([0.9])
    assert dataset.spans.tolist() == [[[0, max(expected[1])]]]


def test_soft_labels_are_renormalized_in_each_window():
    labels = SoftLabels((0, 8), (0.75, 0.25), (1, 9), (0.75, 0.25), 0.4)
    example = Example("Q?", "a b c d e f g h i", soft_labels=labels)
    dataset = build_dataset([example], window_length=3, window_overlap=0)
    assert dataset.soft_targets.answer_probability == pytest.approx([0.3, 0.1, 0])
    distributions = [get_distributions(dataset, pair) for pair in range(3)]
    assert distributions == [[{0: 1}] * 2, [{1: 1}] * 2, [{}] * 2]
    assert (dataset.spans == NO_ANSWER).all()


def test_gold_labels_and_negatives_get_one_hot_targets():
    answers = (GoldAnswer("Olsen built", 5),)
    examples = [
        Example("Q?", CONTEXT, answers, title="t"),
        Example("Q?", CONTEXT, answers, title="t", soft_labels=SoftLabels((), (), (), (), 0.7)),
        Example("Q?", "Nothing here", is_impossible=True, title="t"),
    ]
    dataset = build_dataset(examples, negatives=5)
    negative_count = len(dataset.spans) - 3
    assert negative_count > 0
    expected = [1, 0.7, 0] + [0] * negative_count
    assert dataset.soft_targets.answer_probability == pytest.approx(expected)
    assert get_distributions(dataset, 0) == get_distributions(dataset, 1) == [{1: 1}, {2: 1}]


def test_tokenized_dataset_keeps_soft_targets_through_arrays_and_filtering():
    examples = [Example("Unlabelled?", CONTEXT), Example("Who?", CONTEXT, soft_labels=LABELS)]
    dataset = build_dataset(examples)
    restored = TokenizedDataset.from_arrays(dataset.drop_unlabelled().to_arrays())
    assert restored.pairs.example.tolist() == [1]
    assert get_distributions(restored, 0) == get_distributions(dataset, 1)


def test_from_arrays_fills_a_missing_line_break_feature():
    arrays = build_dataset([Example("Q?", "a\nb", is_impossible=True)]).to_arrays()
    assert arrays.pop("feature/follows_line_break").any()
    restored = TokenizedDataset.from_arrays(arrays)
    np.testing.assert_array_equal(restored.features["follows_line_break"], [0, 0, 0, 0])
    assert restored.soft_targets is None
