import importlib.util
import os
import shutil
import subprocess
import sys

import pytest

from tests.factories import ROOT


def run_python(backend, *arguments, cwd=ROOT):
    if not importlib.util.find_spec(backend):
        pytest.skip(f"{backend} is not installed")
    # JAX compiles for far longer than these small models run.
    environment = os.environ | {"KERAS_BACKEND": backend, "JAX_DISABLE_MOST_OPTIMIZATIONS": "1"}
    command = [sys.executable, *arguments]
    result = subprocess.run(command, env=environment, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    "backend, tests", [("jax", "layers"), ("jax", "models optimizers"), ("torch", "layers")]
)
def test_on_another_backend(backend, tests):
    run_python(
        backend,
        "-m",
        "pytest",
        "-q",
        "-m",
        "any_backend",
        *(f"tests/{name}" for name in tests.split()),
    )


def test_layers_directory_works_alone_and_without_tensorflow(tmp_path):
    shutil.copytree(ROOT / "layers", tmp_path / "lifted")
    program = """
import sys
sys.modules["tensorflow"] = sys.modules["tensorflow_text"] = sys.modules["keras_qa"] = None
import keras, lifted
x = keras.ops.ones((1, 5, 8))
start, end = lifted.DynamicPointer(4, 2)(lifted.DeepCoattention()(lifted.EncoderBlock()(x), x))
assert start.shape == (1, 4, 5)"""
    run_python("jax", "-c", program, cwd=tmp_path)


@pytest.mark.parametrize(
    "backend, absent", [("tensorflow", "tensorflow_text"), ("jax", "tensorflow")]
)
def test_importing_the_layers_loads_no_more_than_keras(backend, absent):
    program = f"""
import sys, keras
had = {absent!r} in sys.modules
import keras_qa.layers
assert ({absent!r} in sys.modules) == had"""
    run_python(backend, "-c", program)
