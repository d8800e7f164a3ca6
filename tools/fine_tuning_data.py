"""Three small data sets of different kinds, for measuring fine-tuning."""

import csv
import functools
import random
import re
from pathlib import Path
from typing import NamedTuple

from keras_qa import data
from keras_qa.data import Example, GoldAnswer
from keras_qa.data.splits import group_examples
from keras_qa.utils.files import open_text
from tools.everyday.fields import FieldSampler

_MAX_CONTEXT_CHARACTERS = 1200
_SUBJQA_NO_ANSWER = "ANSWERNOTFOUND"
# Each line of a ticket: its template, its value's type, and questions in a team's own words.
_TICKET_LINES = (
    ("From: {}", "person", ("Who is the customer?", "Who raised it?")),
    ("Owner: {}", "person", ("Who picked it up?", "Which agent has it?")),
    ("Esc: {}", "person", ("Who is second line?", "Who gets the escalation?")),
    ("Site: {}", "city", ("Where is the fault?", "Which office is affected?")),
    ("Depot: {}", "city", ("Where do the parts come from?", "Which warehouse ships?")),
    ("Opened {}", "date", ("When did it come in?", "When was it logged?")),
    ("SLA {}", "date", ("When do we breach?", "What is the deadline?")),
    ("Acct: {}", "company", ("Who pays?", "Which company is billed?")),
)


class FineTuningData(NamedTuple):
    """Labelled questions, and unanswerable ones that no run trains on."""

    examples: list[Example]
    unanswerable: list[Example]


def generate_tickets(ticket_count: int = 130, seed: int = 0) -> FineTuningData:
    """Returns two questions per invented ticket, and one about a line that the ticket lacks."""
    rng, sampler, result = random.Random(seed), FieldSampler(seed), FineTuningData([], [])
    for _ in range(ticket_count):
        absent, *present = rng.sample(_TICKET_LINES, 7)
        values = [sampler.sample_value(value_type) for _, value_type, _ in present]
        lines = [line[0].format(value) for line, value in zip(present, values, strict=True)]
        context = "\n".join(lines)
        for index in rng.sample(range(len(lines)), 2):
            answer = GoldAnswer.locate(values[index], context, context.index(lines[index]))
            result.examples.append(Example(rng.choice(present[index][2]), context, (answer,)))
        result.unanswerable.append(Example(rng.choice(absent[2]), context, is_impossible=True))
    return result


def read_subjqa(path: Path) -> list[Example]:
    """Returns the questions on short reviews, each with the answers of all its annotators."""
    with open_text(path) as file:
        rows = [
            Example(
                row["question"],
                context := row["review"].removesuffix(_SUBJQA_NO_ANSWER).strip(),
                (GoldAnswer.locate(row["human_ans_spans"], context),),
                id=row["q_review_id"],
            )
            for row in csv.DictReader(file)
        ]
    examples = []
    for first, *others in group_examples(rows, "id"):
        answers = tuple(row.answers[0] for row in (first, *others) if row.spans)
        if len(first.context) <= _MAX_CONTEXT_CHARACTERS:
            examples.append(Example(first.question, first.context, answers, "", "", not answers))
    return examples


def read_covid_paragraphs(path: Path) -> list[Example]:
    """Returns COVID-QA's questions on the paragraph of their answer, grouped by paper."""
    examples = []
    for index, paper in enumerate(group_examples(data.read(path), "context")):
        for example in paper:
            for line in re.finditer(r".+", example.context):
                is_enclosing = any(line.start() <= i and j <= line.end() for i, j in example.spans)
                if is_enclosing and 200 <= len(line[0]) <= _MAX_CONTEXT_CHARACTERS:
                    start = example.spans[0][0] - line.start()
                    answer = GoldAnswer.locate(example.answers[0].text, line[0], start)
                    examples.append(Example(example.question, line[0], (answer,), title=str(index)))
    return examples


@functools.cache
def read_squad_unanswerable(directory: Path, count: int = 150) -> list[Example]:
    """Samples SQuAD 2.0's adversarial questions on the training articles that presets hold out."""
    _, held_out = data.split_by_document(data.read(directory / "squad-train-v1.1.json.gz"), 0.02)
    titles = {example.title for example in held_out}
    examples = data.read(directory / "squad-train-v2.0-unanswerable.json.gz")
    return random.Random(0).sample([e for e in examples if e.title in titles], count)
