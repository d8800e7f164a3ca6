"""Data and models small enough to train in a second."""

import dataclasses
import json
import random
import re
from pathlib import Path

from keras_qa.data import Example, GoldAnswer
from keras_qa.data.parsers.json_parser import to_squad_dict

ROOT = Path(__file__).parent.parent
QUESTION = "Who designed the lighthouse?"
FACT = "The lighthouse at Skerry Point was designed by Margaret Olsen and completed in 1874."
FILLER = "Barley grows well in cool, damp summers, and farmers sow it early in the spring. "
MARKUP_TEXT = "<script>window.ran = 1</script> costs $x^2$ or $\\bad{$ & ${1 + 1} \x00."
NAMES = ["Ann", "Bob", "Cleo", "Dev", "Eli", "Fay"]
TOWNS = ["Oslo", "Rome", "Lima", "Kyiv", "New York"]
TOKEN = re.compile(r"\w+|\S")
WORDS = {
    "vectors": None,
    "encoder.embedding_dim": 8,
    "encoder.char_embedding_dim": 4,
    "hidden_dim": 16,
    "dropout": 0,
    "encoder.dropout": 0,
}
QANET = WORDS | {
    "encoder.char_filters": 4,
    "encoder.char_dropout": 0,
    "encoder.highway_layers": 1,
    "num_heads": 2,
    "num_blocks": 1,
    "num_passes": 1,
    "embedding_convolutions": 1,
    "num_convolutions": 1,
    "stochastic_depth": 0,
}
DCN = WORDS | {"hidden_dim": 8, "pool_size": 2, "max_iterations": 2}
SMALL = {"qanet_paper": QANET, "dcn_paper": DCN, "dcn_plus_paper": DCN | {"num_experts": 3}}


def make_examples(count=8, seed=0):
    """Two questions on each of `count` contexts of varying length."""
    rng = random.Random(seed)
    examples = []
    for i in range(count):
        name, town = rng.choice(NAMES), rng.choice(TOWNS)
        context = f"{'It rained. ' * rng.randrange(3)}Now {name} lives in {town}, at number {i}."
        for question, text in (("Who lives there?", name), ("Where is home?", town)):
            answers = (GoldAnswer.locate(text, context),)
            examples.append(
                Example(question, context, answers, id=str(len(examples)), title=f"t{i // 2}")
            )
    return examples


def make_examples_with_lengths(count, *lengths):
    """`make_examples(count)` once for each of `lengths`, with contexts of that many tokens."""
    return [
        dataclasses.replace(e, context=e.context + " so" * (length - len(TOKEN.findall(e.context))))
        for length in lengths
        for e in make_examples(count)
    ]


def make_recipe(name="qanet_paper", **settings):
    from keras_qa import training  # imports TensorFlow

    return training.get_recipe(name).replace(SMALL[name] | {"litert": False} | settings)


def make_model(name="qanet_paper", dtype="float32", **settings):
    """Compiled without XLA, which would take longer than the test."""
    from keras_qa import training

    qa = training.build_model(make_recipe(name, **settings).model, make_examples(), dtype)
    qa.compile(jit_compile=False)
    return qa


def write_squad(path, items):
    path.write_text(json.dumps(to_squad_dict(items)))
    return path
