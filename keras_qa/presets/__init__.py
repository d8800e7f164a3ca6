"""The built-in presets, and the format of a preset directory."""

from keras_qa.presets.registry import DEFAULT, list_builtin_presets, resolve_preset
from keras_qa.presets.storage import (
    load_weights,
    read_config,
    read_metadata,
    read_weights,
    save_preset,
)

__all__ = [
    "DEFAULT",
    "list_builtin_presets",
    "load_weights",
    "read_config",
    "read_metadata",
    "read_weights",
    "resolve_preset",
    "save_preset",
]
