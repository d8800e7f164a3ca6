"""
Title: A new model from the layers
Description: Build a reader from `keras_qa.layers`, and train it as a `QuestionAnswerer`.
Accelerator: None
"""

import itertools

import keras
from keras import ops

from keras_qa.layers import CoattentionLayer, DepthwiseSeparableConv1D, HighwayNetwork
from keras_qa.models import Backbone, QuestionAnswerer, StableOptimizer, WordEncoder
from keras_qa.text import Preprocessor, WordTokenizer

"""
## Define the reader

A reader receives the hidden states (`vectors`) and the `padding_mask` of the context and of the
question, and returns start and end logits for each context token. `QuestionAnswerer` adds sliding
windows, the loss, span search and export. Registering the class lets saved models load.
"""


@keras.saving.register_keras_serializable(package="example")
class CoattentionReader(keras.Layer):
    def __init__(self, hidden_dim, **kwargs):
        super().__init__(**kwargs)
        self.coattention = CoattentionLayer()
        self.convolution = DepthwiseSeparableConv1D(hidden_dim, kernel_size=5, activation="relu")
        self.highway = HighwayNetwork(num_layers=1)
        self.head = keras.layers.Dense(2)

    def build(self, context_shape, question_shape):
        *batch_and_length, embedding_dim = context_shape["vectors"]
        hidden_shape = (*batch_and_length, self.convolution.filters)
        self.coattention.build(context_shape["vectors"], question_shape["vectors"])
        self.convolution.build((*batch_and_length, 3 * embedding_dim))
        self.highway.build(hidden_shape)
        self.head.build(hidden_shape)

    def call(self, context, question):
        summary, _, coattention_context = self.coattention(
            context["vectors"],
            question["vectors"],
            document_mask=context["padding_mask"],
            question_mask=question["padding_mask"],
        )
        x = ops.concatenate([context["vectors"], summary, coattention_context], axis=-1)
        x = self.convolution(x, mask=context["padding_mask"])
        logits = self.head(self.highway(x))  # (batch, context_len, 2)
        return {"start_logits": logits[..., 0], "end_logits": logits[..., 1]}


"""
## Prepare the data and the model

The rows are generated here. `keras_qa.data.read` loads the same structure from a file.
"""

rows = [
    {"question": question, "context": f"In {year}, {name} moved to {city}.", "answer": answer}
    for name, city, year in itertools.product(
        ["Ada", "Ben", "Cleo", "Dev"], ["Oslo", "Lima", "Cape Town"], ["1998", "2004", "2019"]
    )
    for question, answer in [("Who moved?", name), ("Where to?", city), ("When was it?", year)]
]
words = WordTokenizer.count_words(f"{row['question']} {row['context']}" for row in rows)
tokenizer = WordTokenizer(list(words))
encoder = WordEncoder(tokenizer.vocabulary_size, 32, char_filters=0, highway_layers=0)
qa = QuestionAnswerer(Backbone(encoder, CoattentionReader(32)), Preprocessor(tokenizer))
qa.summary()

"""
## Train and answer
"""

qa.compile(optimizer=StableOptimizer(keras.optimizers.Adam(1e-2)), jit_compile=False)
history = qa.fit(rows, batch_size=12, epochs=10, validation_split=0.2)
result = qa.answer("Where to?", "In 2004, Ben moved to Cape Town.")
print(result)
