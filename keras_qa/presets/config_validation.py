"""Checks that an untrusted config cannot run code, read files or allocate unbounded memory."""

import math
from pathlib import Path
from typing import Any

import keras
from keras.src.backend.common import global_state

from keras_qa.presets.registry import CONFIG_FILE, WEIGHTS_FILE, list_builtin_presets
from keras_qa.presets.storage import count_stored_parameters, read_config
from keras_qa.utils.sentences import format_cause

_MODULES = {
    "keras.layers": keras.layers,
    "keras.initializers": keras.initializers,
    "keras.regularizers": keras.regularizers,
    "keras.constraints": keras.constraints,
    "keras.dtype_policies": keras.dtype_policies,
    "keras.quantizers": keras.quantizers,
}
# Keras layers that contain code, or enlarge their input without any weights.
_UNSAFE_LAYER_PREFIXES = (
    "Lambda",
    "TFSMLayer",
    "TorchModuleWrapper",
    "JaxLayer",
    "FlaxLayer",
    "RepeatVector",
    "UpSampling",
    "ZeroPadding",
    "Adaptive",
)
# Covers variables that are not stored, such as random seeds.
_PARAMETER_MARGIN = 1_000_000


def validate_config(config: Any, directory: Path) -> None:
    """Raises `ValueError` unless `config`, which was read from `directory`, is safe to build.

    It may name registered objects and standard Keras classes, and its variables must be in
    proportion to the stored weights.
    """
    _validate_classes(config, directory)
    if directory.resolve() in map(Path.resolve, list_builtin_presets().values()):
        return
    stored = 0
    if (directory / CONFIG_FILE).exists():
        # `config` may be only the arguments of the backbone, which build nothing by themselves.
        stored_config, stored = read_config(directory), count_stored_parameters(directory)
        config = stored_config if "preprocessor" in config else stored_config["backbone"]
        _validate_classes(config, directory)
    # LoRA factors are merged into their kernels when saved, so a model may exceed its file.
    if (required := _count_parameters(config, directory)) > 2 * stored + _PARAMETER_MARGIN:
        raise ValueError(
            f"The model in {directory} cannot be built: its config has {required:,} parameters, "
            f"but {WEIGHTS_FILE} has {stored:,}."
        )


def _count_parameters(config: Any, directory: Path) -> int:
    """Builds `config` without allocating its variables, and returns their total size."""
    # Keras allocates the variables in this private list when the next stateless scope ends.
    key = "uninitialized_variables"
    variables: list[keras.Variable] = []
    pending = global_state.get_global_attribute(key)
    global_state.set_global_attribute(key, variables)
    try:
        with keras.StatelessScope(initialize_variables=False):
            keras.saving.deserialize_keras_object(config)
    except Exception as error:
        # A user's own layer may create a variable from an array, which this scope forbids.
        if not _is_stateless_scope_error(error):
            raise ValueError(
                f"The model in {directory} cannot be built. If it has custom layers, import their "
                f"module first. Cause: {format_cause(error)}"
            ) from error
    finally:
        global_state.set_global_attribute(key, pending)
    return sum(abs(math.prod(variable.shape)) for variable in variables)


def _is_stateless_scope_error(error: BaseException) -> bool:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return str(error).startswith("You are attempting to create a variable while in a stateless")


def _validate_classes(config: Any, directory: Path) -> None:
    if isinstance(config, dict):
        if "class_name" in config and not _is_allowed(config):
            name = config.get("config" if config["class_name"] == "function" else "class_name")
            raise ValueError(
                f"The model in {directory} cannot be built: a preset may not use {name!r:.60}. "
                "If that is a layer of your own, register it and import its module first."
            )
        config = list(config.values())
    if isinstance(config, list):
        for item in config:
            _validate_classes(item, directory)


def _is_allowed(config: dict[str, Any]) -> bool:
    name, module = str(config["class_name"]), str(config.get("module"))
    registered = keras.saving.get_custom_objects()
    if name == "function":
        return str(config.get("config")) in registered
    if name == "__tuple__" or (module, name) == ("keras", "DTypePolicy"):
        return True
    if config.get("registered_name") is not None and config["registered_name"] != name:
        return str(config["registered_name"]) in registered
    is_standard = module in _MODULES and isinstance(getattr(_MODULES[module], name, None), type)
    return is_standard and not _is_unsafe(getattr(_MODULES[module], name))


def _is_unsafe(cls: type) -> bool:
    # Preprocessing layers open files that their config names, or have outputs of any size.
    return ".preprocessing." in cls.__module__ or cls.__name__.startswith(_UNSAFE_LAYER_PREFIXES)
