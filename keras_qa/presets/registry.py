"""Finding presets."""

import re
from pathlib import Path

DEFAULT = "qanet_minilm_en"
CONFIG_FILE = "preset.json"
PREPROCESSOR_FILE = "preprocessor.json"
WEIGHTS_FILE = "weights.safetensors"
LITERT_FILE = "model.tflite"  # optional
FILES = [CONFIG_FILE, PREPROCESSOR_FILE, WEIGHTS_FILE, LITERT_FILE]


def list_builtin_presets() -> dict[str, Path]:
    """Returns the directory of each built-in preset, by name."""
    configs = sorted(Path(__file__).parent.glob(f"*/{CONFIG_FILE}"))
    return {config.parent.name: config.parent for config in configs}


def resolve_preset(preset: str | Path) -> Path:
    """Returns the directory for a built-in name, a path or `hf://user/repo`, which it downloads."""
    if isinstance(preset, str) and preset.startswith("hf://"):
        return _download_preset(preset)
    names = list_builtin_presets()
    if preset in names and Path(preset, CONFIG_FILE).is_file():
        raise ValueError(
            f"{preset!r} names both a built-in preset and a local directory. "
            f"Write ./{preset} for the directory, or rename it."
        )
    directory = names.get(preset, Path(preset)) if isinstance(preset, str) else preset
    if not (directory / CONFIG_FILE).is_file():
        raise ValueError(
            f"Unknown preset {str(preset)!r}. Give one of {', '.join(names)}, "
            f"a directory that contains a {CONFIG_FILE}, or hf://user/repo."
        )
    return directory


def _download_preset(handle: str) -> Path:
    import huggingface_hub

    parts = re.fullmatch(r"hf://([\w.-]+/[\w.-]+)(?:@(.+))?", handle)
    if not parts:
        raise ValueError(f"{handle!r} must be hf://user/repo or hf://user/repo@revision.")
    directory = huggingface_hub.snapshot_download(parts[1], revision=parts[2], allow_patterns=FILES)
    if not Path(directory, CONFIG_FILE).is_file():
        raise ValueError(f"{handle} is not a keras_qa preset: it has no {CONFIG_FILE}.")
    return Path(directory)
