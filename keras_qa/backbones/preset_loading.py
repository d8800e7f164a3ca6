"""Building models from a preset's config."""

from pathlib import Path
from typing import Any

from keras_qa.layers.ops.types import Config
from keras_qa.presets.config_validation import validate_config
from keras_qa.presets.storage import format_cause


def build_from_preset_config(
    cls: Any, config: Config, directory: Path, dtype: str, overrides: Config
) -> Any:
    """Calls `cls.from_config` on an untrusted `config`, after validating it.

    Args:
        cls: The class of the model.
        config: Its stored constructor arguments.
        directory: The preset, for error messages.
        dtype: Replaces the dtype policy of every layer.
        overrides: Replace stored constructor arguments.
    """
    validate_config(config, directory)
    try:
        return cls.from_config(_replace_dtype(config, dtype) | overrides)
    except (TypeError, KeyError) as error:
        raise ValueError(
            f"The model in {directory} cannot be built. If it has custom layers, import their "
            f"module first. Cause: {format_cause(error)}"
        ) from error


def _replace_dtype(config: Any, dtype: str) -> Any:
    if isinstance(config, list):
        return [_replace_dtype(item, dtype) for item in config]
    if isinstance(config, dict):
        return {k: dtype if k == "dtype" else _replace_dtype(v, dtype) for k, v in config.items()}
    return config
