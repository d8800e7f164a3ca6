"""Fits the ranking weights and the no-answer threshold of `keras_qa.retrieval.ranking`.

The questions come from the training articles that the presets hold out. Each is asked of one of
several collections, so that the scores are calibrated for small and large ones, and for those
that lack the answer.
"""

import argparse
import pickle
import random
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import scipy.optimize
from tqdm import tqdm

from keras_qa import data, presets
from keras_qa.data import Example
from keras_qa.data.splits import group_examples
from keras_qa.evaluation.squad_metrics import compute_example_metrics
from keras_qa.retrieval import DocumentIndex
from keras_qa.retrieval.ranking import Candidate, Features, rank_candidates
from keras_qa.runtime import Predictor
from tools.benchmark.retrieval import index_articles

_HELD_OUT_FRACTION = 0.02
# The fraction of answerable questions on the whole collection that may get no answer.
_FALSE_NO_ANSWER_RATE = 0.06
_L2 = 0.01


class Trial(NamedTuple):
    """One question on one collection."""

    collection: str
    example: Example
    candidates: list[Candidate]


def generate_queries(
    examples: Sequence[Example], directory: Path
) -> Iterator[tuple[str, Example, DocumentIndex]]:
    """Yields the name of a collection, a held-out question, and the collection's index."""
    train, held_out = data.split_by_document(examples, _HELD_OUT_FRACTION)
    index = index_articles(examples, directory / "all")
    yield from (("all articles", example, index) for example in held_out[::2])
    index = index_articles(train, directory / "train")
    yield from (("all but its article", example, index) for example in held_out[1::8])

    articles = group_examples(held_out, "title")
    for number, article in enumerate(articles):
        index = index_articles(article, directory / f"article{number}")
        yield from (("its article", example, index) for example in article[3::16])
        yield from (("another article", e, index) for e in articles[number - 1][5::32])

    paragraphs = group_examples(held_out, "context")
    generator = random.Random(0)
    for number, paragraph in enumerate(paragraphs[::3]):
        others = [other for other in generator.sample(held_out, 3) if other not in paragraph]
        index = index_articles([*paragraph, *others[1:]], directory / f"paragraphs{number}")
        yield "three paragraphs", paragraph[-1], index
        yield "three other paragraphs", others[0], index


def fit_weights(trials: Sequence[Trial]) -> Features:
    """Maximizes the total probability of the exact matches, or if there is none, of "none"."""
    class_count = 1 + max(len(trial.candidates) for trial in trials)
    features = np.zeros((len(trials), class_count, len(Features._fields)))
    is_valid, is_target = np.zeros((2, len(trials), class_count), bool)
    for row, (_, example, candidates) in enumerate(trials):
        is_valid[row, : len(candidates) + 1] = True
        if candidates:
            columns = slice(1, len(candidates) + 1)
            features[row, columns] = [candidate.features for candidate in candidates]
            texts = [candidate.text for candidate in candidates]
            is_target[row, columns] = compute_example_metrics([example] * len(texts), texts)[:, 0]
    is_target[:, 0] = ~is_target.any(axis=1)

    def compute_loss(weights: np.ndarray) -> float:
        logits = features @ weights
        total, target = (
            np.logaddexp.reduce(np.where(mask, logits, -np.inf), axis=1)
            for mask in (is_valid, is_target)
        )
        return float((total - target).sum() + _L2 * weights @ weights)

    solution = scipy.optimize.minimize(compute_loss, np.zeros(features.shape[-1]))
    return Features(*solution.x.round(2).tolist())


def evaluate_trials(trials: Sequence[Trial], weights: Features) -> np.ndarray:
    """Returns the score, exact match and F1 of each trial's best answer, `(3, trials)`."""
    rankings = [rank_candidates(trial.candidates, weights) for trial in trials]
    texts = [ranking[0][0].text if ranking else "" for ranking in rankings]
    scores = [ranking[0][1] if ranking else 0.0 for ranking in rankings]
    return np.vstack([scores, compute_example_metrics([t.example for t in trials], texts).T])


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.fit_retrieval", description=__doc__)
    parser.add_argument("--train_data", default="squad", help="SQuAD 1.1's training file")
    parser.add_argument("--preset", default=presets.DEFAULT)
    parser.add_argument("--cache", type=Path, required=True, help="keeps the reader's outputs")
    options = parser.parse_args()
    if not options.cache.exists():
        reader = Predictor.from_preset(options.preset)
        with tempfile.TemporaryDirectory() as directory:
            queries = generate_queries(data.read(options.train_data, "train"), Path(directory))
            rows = [
                (name, example, index.find_candidates(example.question, reader))
                for name, example, index in tqdm(queries, unit=" questions")
            ]
        options.cache.write_bytes(pickle.dumps(rows))
    trials = [Trial(*row) for row in pickle.loads(options.cache.read_bytes())]

    weights = fit_weights(trials)
    results = evaluate_trials(trials, weights)
    collections = np.array([trial.collection for trial in trials])
    threshold = np.quantile(results[0, collections == "all articles"], _FALSE_NO_ANSWER_RATE)
    print(f"WEIGHTS = {weights}\nNO_ANSWER_THRESHOLD = {threshold:.3f}")
    for name in dict.fromkeys(collections):
        scores, exact_match, f1 = results[:, collections == name]
        print(
            f"{name}: {len(scores)} questions, mean score {scores.mean():.2f}, "
            f"EM {exact_match.mean():.1%}, F1 {f1.mean():.1%}, "
            f"no answer {np.mean(scores < threshold):.1%}"
        )


if __name__ == "__main__":
    main()
