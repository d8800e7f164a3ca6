"""Extractive question answering with Keras 3.

Subpackages load on first use, so `import keras_qa` does not start TensorFlow.
"""

import importlib
import os
from types import ModuleType

__version__ = "0.1.0"

_SUBPACKAGES = (
    "augment",
    "backbones",
    "batching",
    "data",
    "distillation",
    "evaluation",
    "export",
    "inference",
    "integrations",
    "layers",
    "models",
    "optimizers",
    "presets",
    "pretrained",
    "retrieval",
    "runtime",
    "server",
    "text",
    "training",
    "utils",
    "visualization",
)

# By default TensorFlow hands large CPU buffers back to the system after every step, and pays
# for their page faults again in the next. It reads this before it runs its first op.
os.environ.setdefault("TF_CPU_ALLOCATOR_USE_BFC", "true")


def __getattr__(name: str) -> ModuleType:
    if name in _SUBPACKAGES:
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
