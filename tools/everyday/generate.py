"""Expands the YAML templates into documents with template-labelled questions, as SQuAD JSON.

A template has a `name`, `fields`, a `text` and `questions`:

- `fields` maps a name to a type of `FieldSampler`, or to a list of values. Fields have distinct
  values, so several can share one list.
- `[[name]]` is a field's value, `[[=int 1 9]]` an anonymous value, and `{{a|b}}` a random choice.
- A line of `text` that starts with `?` is optional. Adjacent lines that start with `~` are
  shuffled; `~?` does both. ` :: ` is the document's key separator, and `@@ ` its list marker.
- `questions` maps a field to the questions that it answers. The answer is the field's first
  occurrence, or the one written `[[!name]]`. If the field is absent, there is no answer.
"""

import argparse
import itertools
import json
import random
import re
from pathlib import Path
from typing import Any

import yaml

from tools.everyday.fields import FieldSampler

TEMPLATE_DIRECTORY = Path(__file__).with_name("templates")
_CHOICE = re.compile(r"\{\{((?:(?!\{\{).)*?)\}\}", re.DOTALL)
_FIELD = re.compile(r"\[\[(!?\w+|=[^\]]+)\]\]")
_SEPARATORS = (": ",) * 8 + (" - ", "\t", " = ", ":\n", " : ", " ..... ", "   ")
_LIST_MARKERS = ("- ", "- ", "* ", "• ", "", "{}. ", "{}) ")
_OPTIONAL_LINE_RATE = 0.72
_MAX_SAMPLING_ATTEMPTS = 20


class DocumentGenerator:
    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)
        self._sampler = FieldSampler(seed)

    def generate_paragraph(self, template: dict[str, Any], question_count: int) -> dict[str, Any]:
        """Returns a SQuAD paragraph with at most `question_count` questions."""
        values = self._sample_fields(template["fields"])
        context, starts = self._fill_fields(self._sample_layout(template["text"]), values)
        names, questions = list(template["questions"]), []
        for name in self._rng.sample(names, min(question_count, len(names))):
            question, _ = self._fill_fields(self._rng.choice(template["questions"][name]), values)
            answers = (
                [{"text": values[name], "answer_start": starts[name]}] if name in starts else []
            )
            questions.append(
                {"question": question, "answers": answers, "is_impossible": not answers}
            )
        return {"context": context, "qas": questions}

    def _sample_fields(self, fields: dict[str, str | list[str]]) -> dict[str, str]:
        values: dict[str, str] = {}
        for name, field in fields.items():
            for _ in range(_MAX_SAMPLING_ATTEMPTS):
                source = self._rng.choice(field) if isinstance(field, list) else f"[[={field}]]"
                value, _ = self._fill_fields(str(source), values)
                if value not in values.values():
                    break
            values[name] = value
        return values

    def _sample_layout(self, text: str) -> str:
        rng, lines = self._rng, []
        for is_shuffled, group in itertools.groupby(text.splitlines(), lambda x: x[:1] == "~"):
            block = [line.removeprefix("~") for line in group]
            lines += rng.sample(block, len(block)) if is_shuffled else block
        kept = [x for x in lines if x[:1] != "?" or rng.random() < _OPTIONAL_LINE_RATE]
        text = "\n".join(line.removeprefix("?") for line in kept)
        marker, numbers = rng.choice(_LIST_MARKERS), itertools.count(1)
        text = re.sub("@@ ", lambda _: marker.format(next(numbers)), text)
        return text.replace(" :: ", rng.choice(_SEPARATORS))

    def _fill_fields(self, text: str, values: dict[str, str]) -> tuple[str, dict[str, int]]:
        """Returns the expanded `text`, and the offset of each field in it."""
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda match: self._rng.choice(match[1].split("|")), text)
        output, *parts = _FIELD.split(text)
        starts: dict[str, int] = {}
        for reference, literal in zip(parts[::2], parts[1::2], strict=True):
            name = reference.removeprefix("!")
            if name not in starts or name != reference:
                starts[name] = len(output)
            output += self._sampler.sample_value(name[1:]) if name[0] == "=" else values[name]
            output += literal
        return output, starts


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.everyday.generate", description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--templates", type=Path, nargs="+")
    parser.add_argument("--documents_per_template", type=int, default=150)
    parser.add_argument("--questions_per_document", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()

    generator, articles = DocumentGenerator(flags.seed), []
    for path in flags.templates or sorted(TEMPLATE_DIRECTORY.glob("*.yaml")):
        for template in yaml.safe_load(path.read_text(encoding="utf-8")):
            paragraphs = [
                generator.generate_paragraph(template, flags.questions_per_document)
                for _ in range(flags.documents_per_template)
            ]
            articles.append({"title": template["name"], "paragraphs": paragraphs})
    flags.output.write_text(json.dumps({"data": articles}), encoding="utf-8")


if __name__ == "__main__":
    main()
