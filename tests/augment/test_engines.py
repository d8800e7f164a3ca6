import pytest

from keras_qa.augment.engines import Seq2SeqEngine, load_on_device
from tests.augment.checkpoints import save_extractive_model, save_marian


def load_without_cublas(device):
    if device == "cuda":
        raise RuntimeError("Library libcublas.so.12 is not found or cannot be loaded")
    return device


@pytest.mark.parametrize(
    "device, has_gpu, expected",
    [("auto", True, "cuda"), ("auto", False, "cpu"), ("cpu", True, "cpu"), ("cuda", True, "cuda")],
)
def test_load_on_device_selects_device(device, has_gpu, expected):
    assert load_on_device(str, device, has_gpu) == expected


@pytest.mark.parametrize("has_gpu, message", [(True, "libcublas"), (False, "no CUDA device")])
def test_load_on_device_does_not_replace_explicit_cuda(has_gpu, message):
    with pytest.raises(ValueError, match=message):
        load_on_device(load_without_cublas, "cuda", has_gpu)


def test_seq2seq_engine_uses_cpu_if_gpu_loads_but_fails_to_compute(tmp_path, monkeypatch):
    name = save_marian(tmp_path / "model")
    ctranslate2 = pytest.importorskip("ctranslate2")
    translator_class, devices = ctranslate2.Translator, []

    class GpuTranslatorWithoutCublas:
        def translate_batch(self, *arguments, **options):
            load_without_cublas("cuda")

    def create_translator(directory, device, **options):
        devices.append(device)
        is_gpu = device == "cuda"
        return GpuTranslatorWithoutCublas() if is_gpu else translator_class(directory, **options)

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(ctranslate2, "Translator", create_translator)
    engine = Seq2SeqEngine(name)
    [[text]] = engine.generate([engine.tokenize("a")], prefixes=["Why"])
    assert devices == ["cuda", "cpu"] and text.rstrip("o") == "Why"


def test_seq2seq_engine_rejects_encoder_checkpoint(tmp_path):
    with pytest.raises(ValueError, match="must be a sequence-to-sequence model"):
        Seq2SeqEngine(save_extractive_model(tmp_path / "model"))
