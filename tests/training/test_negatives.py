from keras_qa.batching.featurizer import Featurizer
from keras_qa.data import Example, GoldAnswer
from keras_qa.text import Preprocessor, WordTokenizer
from keras_qa.training.negatives import drop_cross_context_pairs, sample_verified_negatives
from tests.factories import FILLER, NAMES


class KeywordReader:
    """Answers if the context contains the question's last word."""

    def answer(self, questions, contexts, allow_no_answer):
        keywords = [question.rstrip("?").split()[-1].lower() for question in questions]
        return [{"answer": k * (k in c.lower())} for k, c in zip(keywords, contexts, strict=True)]


def make_ticket(name, question, padding=""):
    context = f"{padding}Status: open\nCustomer: {name}\nProduct: {name}omatic. {padding}"
    return Example(question, context, (GoldAnswer.locate(name, context),))


def test_sample_verified_negatives_never_labels_another_ticket_unanswerable():
    tickets = [make_ticket(name, f"Who, {name}, is the customer?") for name in NAMES]
    negatives = sample_verified_negatives(KeywordReader(), tickets, rate=9, seed=0)
    assert all(negative.is_impossible for negative in negatives)
    contexts = {e.context for e in negatives if e.question.endswith("customer?")}
    assert contexts == {f"Status: open\nProduct: {name}omatic. " for name in NAMES}
    assert len(sample_verified_negatives(KeywordReader(), tickets, rate=0.5, seed=0)) == 3


def test_sample_verified_negatives_skips_questions_that_the_reader_cannot_answer():
    tickets = [make_ticket(name, "Who is the client?") for name in NAMES]
    assert sample_verified_negatives(KeywordReader(), tickets, rate=1, seed=0) == []


def test_sample_verified_negatives_cuts_long_contexts_around_the_answer():
    tickets = [make_ticket(name, "Who is the customer?", FILLER * 200) for name in NAMES]
    negatives = sample_verified_negatives(KeywordReader(), tickets, rate=9, seed=0)
    assert negatives
    assert all("Status: open" in e.context and len(e.context) < 1400 for e in negatives)


def test_drop_cross_context_pairs_keeps_negatives_from_the_same_context():
    examples = [make_ticket("Ann", "Who?", FILLER * 9), make_ticket("Bob", "Who?")]
    featurizer = Featurizer(examples, Preprocessor(WordTokenizer(["a"]), window_length=30))
    dataset = featurizer.build_dataset(no_answer=True, negatives=5)
    kept = drop_cross_context_pairs(dataset)
    assert dataset.pairs.example[dataset.spans[:, 0, 0] < 0].tolist() == [0] * 5 + [1] * 5
    assert kept.pairs.example[kept.spans[:, 0, 0] < 0].tolist() == [0] * 5
    assert set(kept.pairs.example[kept.spans[:, 0, 0] >= 0]) == {0, 1}
