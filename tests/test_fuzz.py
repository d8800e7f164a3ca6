"""Mutates valid data files and presets. Only `ValueError` and `OSError` may escape a loader.

Case `i` of a target always has the seed `i`. Set KERAS_QA_FUZZ_SECONDS to go on for that long
with each target.
"""

import copy
import gzip
import hashlib
import io
import itertools
import json
import os
import random
import time
import zipfile

import pandas
import pytest

from keras_qa import data
from keras_qa.data.parsers.json_parser import to_squad_dict
from tests import factories
from tests.data.test_annotation_tools import EXPORTS
from tests.data.test_soft_labels import EXAMPLES

VALUES = [
    *[None, True, 0, -1, 3, 65, 10**6, 10**400, 0.5, 1e308, float("nan"), float("inf")],
    *["", " ", "\x00", "\x1b[31m", "\ud800", "²", "1.0", "9" * 5000, "[" * 300, "['a' f()]", ".."],
    *[[], [[]], [None], [1, 2, 3], [[0, 1, None]], {}, {"text": {}}, {"class_name": []}],
]
KEYS = ["data", "qas", "text", "label", "answer", "answers", "answer_start", "context_file", "id"]
FRAGMENTS = [b'"', b"'", b"\n", b"\r", b"\t", b",", b"[", b"{", b"\x00", b"\xff", b"9" * 12, b"-"]
ROWS = [
    {"question": "Who?", "context": 'Ann, "the\nfast", ran.', "answers": "['Ann' 'fast']"},
    {"question": "When?", "context": "In 1902.", "answers": "[{'text': 1902, 'start': 3}]"},
]


def mutate_json(content, rng):
    """Returns a copy in which one nested value is replaced, removed or added."""
    root, slots = [copy.deepcopy(content)], []
    pending = [root]
    for container in pending:
        keys = list(container) if isinstance(container, dict) else range(len(container))
        slots += [(container, key) for key in keys]
        pending += [container[key] for key in keys if isinstance(container[key], dict | list)]
    (container, key), (other, other_key) = rng.choices(slots, k=2)
    value = copy.deepcopy(rng.choice(VALUES) if rng.random() < 0.8 else other[other_key])
    if container is not root and rng.random() < 0.15:
        del container[key]
    else:
        is_added = isinstance(container, dict) and rng.random() < 0.2
        container[rng.choice(KEYS) if is_added else key] = value
    return root[0]


def mutate_bytes(content, rng):
    content = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        start, fragment = rng.randrange(len(content) + 1), rng.choice([*FRAGMENTS, b""])
        if rng.random() < 0.5:
            content[start : start + 1] = rng.choice([rng.randbytes(1), b"%d" % rng.randrange(10)])
        else:
            content[start : start + rng.choice([0, 1, 20])] = fragment
    return bytes(content)


def mutate_zip_member(content, rng):
    source, output = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    target = rng.choice([name for name in source.namelist() if name.startswith("xl/")])
    with zipfile.ZipFile(output, "w") as archive:
        for name in source.namelist():
            member = source.read(name)
            archive.writestr(name, mutate_bytes(member, rng) if name == target else member)
    return output.getvalue()


def run_cases(run_case, min_case_count):
    deadline = time.monotonic() + float(os.environ.get("KERAS_QA_FUZZ_SECONDS", 0))
    rejected_count = 0
    for seed in itertools.count():
        if seed >= min_case_count and time.monotonic() > deadline:
            break
        try:
            run_case(random.Random(seed))
        except (ValueError, OSError) as error:
            assert str(error).isprintable(), f"seed {seed}: {error!r}"
            rejected_count += 1
        except Exception as error:
            raise AssertionError(f"seed {seed}") from error
    print(f"{seed} cases, {rejected_count} rejected")
    assert 0 < rejected_count < seed


def assert_valid_examples(path):
    for example in data.read(path):
        located = [answer for answer in example.answers if answer.start is not None]
        assert all(example.context.startswith(text, start) for text, start in located)


def test_fuzz_json_parser(tmp_path):
    samples = [*EXPORTS.values(), to_squad_dict(EXAMPLES), ROWS]
    samples = json.loads(json.dumps(samples))

    def run_case(rng):
        content = rng.choice(samples)
        for _ in range(rng.randint(1, 3)):
            content = mutate_json(content, rng)
        (tmp_path / "a.json").write_text(json.dumps(content))
        assert_valid_examples(tmp_path / "a.json")

    run_cases(run_case, 1000)


def test_fuzz_text_parsers(tmp_path):
    frame = pandas.DataFrame(ROWS)
    samples = {
        "a.csv": frame.to_csv().encode(),
        "a.tsv": frame.to_csv(sep="\t").encode(),
        "a.jsonl": frame.to_json(orient="records", lines=True).encode(),
        "a.csv.gz": gzip.compress(frame.to_csv().encode(), mtime=0),
    }

    def run_case(rng):
        name = rng.choice(list(samples))
        (tmp_path / name).write_bytes(mutate_bytes(samples[name], rng))
        assert_valid_examples(tmp_path / name)

    run_cases(run_case, 1000)


def test_fuzz_binary_parsers(tmp_path):
    pytest.importorskip("openpyxl")
    pytest.importorskip("pyarrow")
    pandas.DataFrame(ROWS).to_excel(tmp_path / "a.xlsx")
    pandas.DataFrame(ROWS).to_parquet(tmp_path / "a.parquet")
    data.write_examples(tmp_path / "a.safetensors", EXAMPLES)
    samples = {path: path.read_bytes() for path in sorted(tmp_path.iterdir())}

    def run_case(rng):
        path = rng.choice(list(samples))
        mutate = mutate_zip_member if path.suffix == ".xlsx" else mutate_bytes
        path.write_bytes(mutate(samples[path], rng))
        assert_valid_examples(path)

    run_cases(run_case, 200)


def test_fuzz_preset_loader(tmp_path):
    from keras_qa.models import QuestionAnswerer

    samples = []
    for name in ("dcn_paper", "qanet_paper"):
        factories.make_model(name).save_to_preset(tmp_path, quantize=True)
        samples.append({path.name: path.read_bytes() for path in tmp_path.iterdir()})

    def run_case(rng):
        files = dict(rng.choice(samples))
        name = rng.choices(sorted(files), weights=[1, 4, 1])[0]
        if name.endswith(".json"):
            files[name] = json.dumps(mutate_json(json.loads(files[name]), rng)).encode()
        else:
            files[name] = mutate_bytes(files[name][:2000], rng) + files[name][2000:]
            checksum = {"weights_sha256": hashlib.sha256(files[name]).hexdigest()}
            files["preset.json"] = json.dumps(json.loads(files["preset.json"]) | checksum).encode()
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        QuestionAnswerer.from_preset(tmp_path, compile=False)

    run_cases(run_case, 20)
