import ast
import shutil
import subprocess
import sys
import zipfile

from keras_qa import presets
from tests.factories import ROOT

# Each package may also import `utils`, except `layers`, which must work when copied alone.
ALLOWED_IMPORTS = {
    "layers": "",
    "utils": "",
    "presets": "",
    "retrieval": "",
    "data": "retrieval",
    "pretrained": "data",
    "evaluation": "data",
    "augment": "data",
    "distillation": "augment data retrieval",
    "visualization": "presets retrieval",
    "runtime": "presets",
    "server": "presets runtime retrieval",
    "integrations": "presets runtime",
    "text": "layers runtime",
    "optimizers": "layers",
    "batching": "data text",
    "backbones": "layers presets pretrained",
    "inference": "layers text backbones runtime visualization",
    "export": "layers backbones inference presets runtime",
}
ALLOWED_IMPORTS["models"] = " ".join(
    ALLOWED_IMPORTS.keys() - {"augment", "distillation", "retrieval", "server", "integrations"}
)
ALLOWED_IMPORTS["training"] = ALLOWED_IMPORTS["models"] + " models"
ALLOWED_IMPORTS["cli"] = " ".join(ALLOWED_IMPORTS)
FRAMEWORK_FREE_PACKAGES = [
    "data",
    "evaluation",
    "integrations",
    "presets",
    "retrieval",
    "runtime",
    "server",
    "utils",
    "visualization",
]
# These come with the `documents` extra, which may not be installed.
DOCUMENT_LIBRARIES = ["docx", "lxml", "pypdfium2", "w3lib"]
FRAMEWORK_MODULES = {"keras_qa.utils.backend", "keras_qa.presets.config_validation"}


def list_imported_packages(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = [(prefix + alias.name).split(".") for alias in node.names]
            yield from (name[1] for name in names if name[0] == "keras_qa")


def test_package_imports_point_one_way():
    for path in (ROOT / "keras_qa").glob("[a-z]*"):
        for file in [path] if path.suffix == ".py" else path.rglob("*.py"):
            allowed = {*ALLOWED_IMPORTS[path.stem].split(), path.stem, "utils", "__version__"}
            assert set(list_imported_packages(file)) <= (
                set() if path.stem == "layers" else allowed
            ), file


def test_framework_free_packages_import_without_tensorflow_keras_or_gradio():
    modules = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for package in FRAMEWORK_FREE_PACKAGES
        # The modules of `integrations` need the frameworks that they integrate with.
        for file in (ROOT / "keras_qa" / package).rglob(
            "__init__.py" if package == "integrations" else "*.py"
        )
    }
    program = f"""
import importlib, sys
sys.modules.update(dict.fromkeys(["tensorflow", "tensorflow_text", "keras", "gradio"]))
for module in {sorted(modules - FRAMEWORK_MODULES)}:
    try:
        importlib.import_module(module)
    except ModuleNotFoundError as error:
        if error.name not in {DOCUMENT_LIBRARIES}:
            raise"""
    result = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()


def test_wheel_contains_layers_and_every_preset(tmp_path):
    ignore = shutil.ignore_patterns(".*", "build", "runs", "*.egg-info", "__pycache__")
    source = shutil.copytree(ROOT, tmp_path / "source", symlinks=True, ignore=ignore)
    build = f"from setuptools import build_meta; build_meta.build_wheel({str(tmp_path)!r})"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 80_000_000
    names = zipfile.ZipFile(wheel).namelist()
    expected = [
        "keras_qa/py.typed",
        *(f"keras_qa/{file.relative_to(ROOT)}" for file in (ROOT / "layers").rglob("*.py")),
        *(
            f"keras_qa/presets/{n}/{f.name}"
            for n, p in presets.list_builtin_presets().items()
            for f in p.iterdir()
        ),
    ]
    assert set(expected) <= set(names)
    assert all(name.startswith("keras_qa") for name in names)
