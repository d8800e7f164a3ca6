"""Chooses the precision, the batch size and XLA for the available hardware."""

from pathlib import Path

from keras_qa.training.recipe import Recipe
from keras_qa.utils.backend import is_tensorflow_backend, tf

_CPU_INFO = Path("/proc/cpuinfo")
_MIN_BFLOAT16_COMPUTE_CAPABILITY = 8
# On a CPU, the casts cost more than bfloat16 saves unless large matmuls dominate the step.
_MIN_BFLOAT16_HIDDEN_DIM = 200
# XLA needs a few hundred steps to save the time that it takes to compile.
_MIN_STEPS_FOR_XLA = 300


def get_compute_capabilities() -> list[float]:
    """Returns the compute capability of each NVIDIA GPU."""
    if is_tensorflow_backend():
        gpus = tf.config.get_visible_devices("GPU")
        details = map(tf.config.experimental.get_device_details, gpus)
        return [gpu.get("compute_capability", (0,))[0] for gpu in details]
    import jax

    is_nvidia = "cuda" in jax.devices()[0].client.platform_version
    return [float(gpu.compute_capability) for gpu in jax.devices()] if is_nvidia else []


def cpu_has_bfloat16() -> bool:
    """Returns whether the CPU has bfloat16 instructions that the backend's matmuls use."""
    is_usable = is_tensorflow_backend() and _CPU_INFO.exists()
    return is_usable and "avx512_bf16" in _CPU_INFO.read_text()


def choose_precision(recipe: Recipe) -> str:
    """Returns the dtype policy to train in."""
    if recipe.precision != "auto":
        return recipe.precision
    if capabilities := get_compute_capabilities():
        is_faster = min(capabilities) >= _MIN_BFLOAT16_COMPUTE_CAPABILITY
    else:
        is_faster = _is_large_dcn(recipe) and cpu_has_bfloat16()
    return "mixed_bfloat16" if is_faster else "float32"


def choose_jit_compile(recipe: Recipe, total_steps: int) -> bool | str:
    """Returns the `jit_compile` argument of `compile`."""
    if recipe.xla is not None:
        return recipe.xla
    is_faster = total_steps >= _MIN_STEPS_FOR_XLA and (recipe.cpu_xla or get_compute_capabilities())
    return "auto" if is_faster or not is_tensorflow_backend() else False


def _is_large_dcn(recipe: Recipe) -> bool:
    if recipe.model is None or recipe.model.architecture == "qanet":
        return False
    return recipe.model.backbone.get("hidden_dim", 0) >= _MIN_BFLOAT16_HIDDEN_DIM
