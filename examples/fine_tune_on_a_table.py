"""
Title: Fine-tuning on your own table
Description: Adapt a built-in preset to a CSV file of questions, contexts and answers.
Accelerator: None
"""

import csv
import random
from pathlib import Path

import keras

from keras_qa.models import QuestionAnswerer, StableOptimizer

"""
## Write a table

A table needs the columns `question`, `context` and `answer`. This one is generated, so replace it
with your own file. In these tickets, the word "owner" means the person in the `Route` field.
"""

rng = random.Random(0)
names = ["Ada Moss", "Ben Okafor", "Cleo Marsh", "Dev Patel", "Eli Novak", "Fay Lindgren"]
with Path("tickets.csv").open("w", newline="") as file:
    writer = csv.writer(file)
    writer.writerow(["question", "context", "answer"])
    for number in range(100, 220):
        reporter, owner = rng.sample(names, 2)
        fields = [f"Ticket: {number}", f"From: {reporter}", f"Route: {owner}"]
        context = "\n".join(rng.sample(fields, len(fields)))
        writer.writerow(["Who is the owner?", context, owner])
        writer.writerow(["Who reported it?", context, reporter])

"""
## Fine-tune

`fit` reads the file itself, and `validation_split` holds out whole contexts. XLA is switched off
because compiling would take longer than this short run.
"""

qa = QuestionAnswerer.from_preset("qanet_tiny_en")
qa.compile(optimizer=StableOptimizer(keras.optimizers.Adam(5e-4)), jit_compile=False)
history = qa.fit(
    "tickets.csv",
    batch_size=16,
    epochs=4,
    validation_split=0.2,
    callbacks=[keras.callbacks.EarlyStopping("val_f1", patience=2, restore_best_weights=True)],
)

"""
## Save and answer

`QuestionAnswerer.from_preset` and every `keras-qa` command load the saved directory.
"""

qa.save_to_preset("ticket_model")
result = qa.answer("Who is the owner?", "Route: Gus Ferreira\nTicket: 7\nFrom: Hana Ito")
print(result)
