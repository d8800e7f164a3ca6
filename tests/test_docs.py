"""Runs the Python examples of the docstrings and of the manual."""

import collections
import contextlib
import doctest
import importlib
import importlib.metadata
import io
import pkgutil
import re
import sys
import tomllib

import pytest

import keras_qa
from tests import factories

MODULES = [m.name for m in pkgutil.walk_packages(keras_qa.__path__, "keras_qa.")]
PAGES = [factories.ROOT / "README.md", *sorted((factories.ROOT / "docs").glob("*.md"))]
CODE_BLOCK = re.compile(r"^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)
EXPECTED_OUTPUT = re.compile(r"\s*print\(.*\)  # (.*)")


def list_missing_requirements():
    """Returns the distributions of the project's extras that are not installed."""
    project = tomllib.loads((factories.ROOT / "pyproject.toml").read_text())["project"]
    requirements = (r for extra in project["optional-dependencies"].values() for r in extra)
    names = {re.match(r"[\w.-]+", requirement)[0] for requirement in requirements}
    return [name for name in names if not any(importlib.metadata.distributions(name=name))]


@contextlib.contextmanager
def skip_if_extra_is_missing():
    try:
        yield
    except ImportError as error:
        cause = error
        while cause and not (isinstance(cause, ModuleNotFoundError) and cause.name):
            cause = cause.__cause__ or cause.__context__
        package = cause.name.split(".")[0].replace("_", "-") if cause else None
        if package and any(package in name for name in list_missing_requirements()):
            pytest.skip(f"{package} belongs to an extra that is not installed")
        raise


def run_page(page):
    """Runs the code blocks in order. A comment after `print(...)` is a prefix of its output."""
    text, outputs = page.read_text(), collections.defaultdict(io.StringIO)

    def record_print(*values, **options):
        print(*values, **options | {"file": outputs[sys._getframe(1).f_lineno]})

    namespace = {"__name__": "example", "print": record_print}
    for block in CODE_BLOCK.finditer(text):
        line_offset = text.count("\n", 0, block.start(1))
        with skip_if_extra_is_missing():
            exec(compile("\n" * line_offset + block[1], str(page), "exec"), namespace)
        for line_number, line in enumerate(block[1].splitlines(), line_offset + 1):
            if expected := EXPECTED_OUTPUT.fullmatch(line):
                output = outputs[line_number].getvalue()
                assert output.startswith(expected[1]), f"{page.name}:{line_number} printed {output}"


@pytest.mark.parametrize("name", [name for name in MODULES if "__main__" not in name])
def test_docstring_examples(name):
    with skip_if_extra_is_missing():
        module = importlib.import_module(name)
    assert doctest.testmod(module).failed == 0


@pytest.mark.parametrize(
    "page", [page for page in PAGES if CODE_BLOCK.search(page.read_text())], ids=lambda p: p.name
)
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("train.json", "validation.json"):
        factories.write_squad(tmp_path / name, factories.make_examples())
    run_page(page)


@pytest.mark.parametrize(
    "code, error",
    [
        ("print(1874)  # 1874\nprint(1815)  # 1874", AssertionError),
        ("if False:\n    print(1)  # 1", AssertionError),
        ("import no_such_module", ModuleNotFoundError),
    ],
)
def test_run_page_fails_on_a_wrong_line(code, error, tmp_path):
    (tmp_path / "page.md").write_text(f"Text.\n\n```python\n{code}\n```\n")
    with pytest.raises(error):
        run_page(tmp_path / "page.md")


def test_run_page_skips_code_that_needs_a_missing_extra(tmp_path, monkeypatch):
    monkeypatch.setattr(f"{__name__}.list_missing_requirements", lambda: ["absent-ai"])
    (tmp_path / "page.md").write_text("```python\nimport absent\n```\n")
    with pytest.raises(pytest.skip.Exception):
        run_page(tmp_path / "page.md")
