import collections
import itertools

import numpy as np
import pytest

from keras_qa import data, training
from keras_qa.batching import tf_dataset
from keras_qa.batching.featurizer import Featurizer
from keras_qa.batching.packing import PackedBatcher, choose_buckets
from keras_qa.data import Example, GoldAnswer
from keras_qa.evaluation import squad_metrics
from keras_qa.text import Preprocessor, WordTokenizer
from keras_qa.text.labels import NO_ANSWER, UNLABELLED
from tests import factories

VOCABULARY = list(WordTokenizer.count_words(e.context for e in factories.make_examples(30)))
PREPROCESSOR = Preprocessor(WordTokenizer(VOCABULARY))


def make_batcher(examples, batch_size=4, sources=None, **kwargs):
    tokenized_dataset = Featurizer(examples, PREPROCESSOR).build_dataset(
        no_answer=False, sources=sources
    )
    return PackedBatcher(tokenized_dataset, batch_size, **kwargs)


def get_order(dataset):
    return [x["example_index"][0].tolist() for x, _, _ in dataset.as_numpy_iterator()]


def test_batcher_yields_each_question_once_with_its_window_and_answer():
    examples, seen, weights = factories.make_examples(15), [], []
    for x, y, weight in make_batcher(examples).iterate_epoch():
        slots = zip(x["example_index"][0], x["context_index"][0], y["spans"][0, :, 0], strict=True)
        for index, window, (start, end) in slots:
            if index >= 0:
                ids = x["context"]["token_ids"][0, window, start : end + 1]
                assert " ".join(VOCABULARY[i - 1] for i in ids) == examples[index].answers[0].text
                seen.append(index)
        assert ((weight > 0) == (x["example_index"] >= 0)).all()
        assert len(set(x["context_index"][0])) <= 2  # two questions share each window
        weights.append(weight)
    assert sorted(seen) == list(range(30))
    assert np.mean(weights) == pytest.approx(1)


@pytest.mark.parametrize("replicas", [1, 3])
def test_batcher_scales_batch_size_by_window_length(replicas, monkeypatch):
    monkeypatch.setattr("keras_qa.batching.packing._PAIRS_FOR_ONE_BUCKET", 1)
    batcher = make_batcher(
        factories.make_examples_with_lengths(6, 32, 96), 12, replicas=replicas, full_batch_length=32
    )
    batches = list(tf_dataset.make_epoch_dataset(batcher).as_numpy_iterator())
    sizes = sorted((y["word_ids"].shape[-1], np.count_nonzero(w)) for _, y, w in batches)
    assert sizes == [(32, 12), (96, 4), (96, 4), (96, 4)]
    seen = np.concatenate([x["example_index"].ravel() for x, _, _ in batches])
    assert sorted(seen[seen >= 0]) == list(range(24))
    assert [weight.mean() for *_, weight in batches] == pytest.approx([1] * 4)


def test_tf_dataset_reshuffles_epochs_and_resumes_at_any_step():
    batcher = make_batcher(factories.make_examples(15))
    dataset = tf_dataset.make_epoch_dataset(batcher)
    first, second = get_order(dataset), get_order(dataset)
    assert first != second and len(first) == len(second) == len(dataset)
    assert get_order(tf_dataset.make_infinite_dataset(batcher, 5).take(7)) == (first + second)[5:12]


def test_label_windows_selects_windows_that_contain_the_answer():
    context = " ".join(f"w{i}" for i in range(30))
    answered = Example("Q?", context, (GoldAnswer.locate("w13 w14", context),))
    impossible = Example("Q?", "short text", is_impossible=True)
    featurizer = Featurizer([answered, impossible], Preprocessor(PREPROCESSOR.tokenizer, 10, 4))
    pairs = [(featurizer.windows.offset[p.window], p.spans) for p in featurizer.label_windows(True)]
    assert pairs == [(6, [(7, 8)]), (12, [(1, 2)]), (0, [(NO_ANSWER, NO_ANSWER)])]
    assert featurizer.build_dataset(no_answer=False).spans[-1].tolist() == [
        [UNLABELLED, UNLABELLED]
    ]


def test_featurizer_keeps_the_interrogative_sentence_of_a_long_question():
    filler = "It rained all day. " * 20
    questions = ["", f"{filler}Who lives there?", f"Who lives there? {filler}"]
    featurizer = Featurizer([Example(question, "Ann.") for question in questions], PREPROCESSOR)
    assert featurizer.questions.length[0] == 0
    for question, start, length in list(zip(questions, *featurizer.questions, strict=True))[1:]:
        kept = question[featurizer.starts[start] : featurizer.ends[start + length - 1]]
        assert "Who lives there?" in kept and length <= PREPROCESSOR.max_question_length


def test_sample_negatives_stay_in_the_document_and_lack_the_answer():
    examples = factories.make_examples(30)
    contexts = list(dict.fromkeys(e.context for e in examples))
    negatives = list(
        Featurizer(examples, PREPROCESSOR).sample_negatives(1.0, np.random.default_rng(0))
    )
    assert len(negatives) > 15
    for index, window, spans in negatives:
        assert f"t{window // 2}" == examples[index].title and spans == [(NO_ANSWER, NO_ANSWER)]
        assert examples[index].answers[0].text not in contexts[window]


def test_sample_negatives_favour_the_most_similar_window():
    contexts = ["Ann keeps bees.", "Bob keeps red bees.", *(f"Filler {i}." for i in range(18))]
    example = Example("Who keeps red bees?", contexts[0], (GoldAnswer("Ann", 0),), title="t")
    examples = [example, *(Example("Q?", context, title="t") for context in contexts[1:])]
    negatives = Featurizer(examples, PREPROCESSOR).sample_negatives(400, np.random.default_rng(0))
    windows = [pair.window for pair in negatives]
    # The mean of 1 - 0.95 ** n for n = 1, 4, 16 and 64 candidates is 0.44; chance is 0.05.
    assert windows.count(1) / len(windows) == pytest.approx(0.44, abs=0.07)


def test_batcher_splits_the_same_batch_across_replicas():
    def get_questions(batch):
        x, _, weight = batch
        windows = np.take_along_axis(x["context"]["token_ids"], x["context_index"][..., None], 1)
        return windows.reshape(12, -1).tolist(), weight.ravel().tolist()

    whole, shared = (
        make_batcher(factories.make_examples(20), 12, replicas=count).iterate_epoch()
        for count in (1, 3)
    )
    assert list(map(get_questions, whole)) == list(map(get_questions, shared))


def test_batcher_samples_files_by_source_weights():
    sources = [0] * 8 + [1] * 40 + [2] * 12
    weights = training.get_recipe("qanet_paper_augmented").data_weights
    stream = make_batcher(
        factories.make_examples(30), sources=sources, source_weights=weights
    ).iterate_batches()
    drawn = [i for x, _, _ in itertools.islice(stream, 100) for i in x["example_index"][0]]
    assert np.bincount([sources[i] for i in drawn]).tolist() == [240, 80, 80]
    assert set(drawn) == set(range(60))


def test_choose_buckets_returns_few_increasing_shapes_that_fit_all_texts():
    rng = np.random.default_rng(0)
    contexts, questions = rng.integers(20, 401, 80_000), rng.integers(3, 51, 80_000)
    buckets = np.array(choose_buckets(contexts, questions))
    assert len(buckets) == 6 and (np.diff(buckets, axis=0) >= 0).all()
    assert buckets[-1].tolist() == [400, 50]
    assert len(choose_buckets(contexts[:200], questions[:200])) == 1


@pytest.mark.parametrize("name, floor", [("squad-dev-v1.1", 99.8), ("other/drcd-dev", 99)])
def test_label_windows_preserves_real_gold_spans(real_data, default_model, name, floor):
    examples = data.read(real_data / f"{name}.json.gz")
    featurizer = Featurizer(examples, default_model.preprocessor)
    texts = collections.defaultdict(str)
    for index, window, spans in featurizer.label_windows(no_answer=False):
        first, last = featurizer.windows.start[window] + np.array(spans[0])
        text = examples[index].context[featurizer.starts[first] : featurizer.ends[last]]
        texts[examples[index].id] = text if spans[0][0] >= 0 else ""
    assert squad_metrics.compute_metrics(examples, texts)["f1"] > floor
