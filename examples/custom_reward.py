"""
Title: The mixed objective with your own reward
Description: Train DCN+ with self-critical policy gradient on a reward that penalizes long answers.
Accelerator: None
"""

import itertools

import keras
from keras import ops

from keras_qa.layers.ops import span_f1
from keras_qa.models import (
    DCNPlusBackbone,
    MixedObjective,
    QuestionAnswerer,
    StableOptimizer,
    WordEncoder,
)
from keras_qa.text import Preprocessor, WordTokenizer

"""
## Define the reward

`MixedObjective` adds a policy gradient term to the cross entropy. It samples a span, and reinforces
it by how much its reward exceeds that of the greedy span, so the reward needs no gradient.
`word_ids` is `(batch, context_len)`, and each span is `(batch, 2)` token indices, end included.
Registering the function lets a compiled `.keras` file load.
"""


@keras.saving.register_keras_serializable(package="example")
def compute_concise_f1(word_ids, span, true_span):
    excess_length = (span[:, 1] - span[:, 0]) - (true_span[:, 1] - true_span[:, 0])
    return span_f1(word_ids, span, true_span) - 0.1 * ops.relu(ops.cast(excess_length, "float32"))


"""
## Prepare the data and the model
"""

rows = [
    {"question": question, "context": f"We sent {count} {item} to {city}.", "answer": answer}
    for count, item, city in itertools.product(
        ["two", "six", "forty"], ["lamps", "oak chairs", "desks"], ["Oslo", "Lima", "Cape Town"]
    )
    for question, answer in [("How many?", count), ("What was sent?", item), ("Where to?", city)]
]
words = WordTokenizer.count_words(f"{row['question']} {row['context']}" for row in rows)
tokenizer = WordTokenizer(list(words))
encoder = WordEncoder(tokenizer.vocabulary_size, 16, char_filters=0, highway_layers=0)
backbone = DCNPlusBackbone(encoder, hidden_dim=16, pool_size=2, num_experts=4, max_iterations=2)
qa = QuestionAnswerer(backbone, Preprocessor(tokenizer))

"""
## Train

Watch `reward`, the mean reward of the sampled spans, and `f1`. The total `loss` includes learned
task weights, so it is not a measure of progress.
"""

qa.compile(
    optimizer=StableOptimizer(keras.optimizers.Adam(1e-2)),
    loss=MixedObjective(reward=compute_concise_f1),
    jit_compile=False,
)
history = qa.fit(rows, batch_size=9, epochs=20)
print(f"Final reward: {history.history['reward'][-1]:.2f}")
