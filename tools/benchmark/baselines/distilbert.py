"""DistilBERT and RoBERTa for SQuAD, on ONNX Runtime with fused attention and int8 weights."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
import pooch
import tokenizers

from keras_qa.data import Example

DISTILBERT = "distilbert/distilbert-base-cased-distilled-squad"
ROBERTA = "deepset/roberta-base-squad2"
_MAX_ANSWER_TOKENS = 30


class CrossEncoder:
    """Answers from strings, in windows of 384 tokens that overlap by 128. It never abstains.

    Windows run one at a time, since padding them into batches is slower on a CPU. A single window
    uses all threads. Several run in parallel on one thread each, as they do in `Predictor`.
    """

    def __init__(self, threads: int, checkpoint: str = DISTILBERT) -> None:
        directory = _convert_checkpoint(checkpoint)
        self.threads = threads
        self.latency_session = _create_session(directory / "int8.onnx", threads)
        self.throughput_session = _create_session(directory / "int8.onnx", 1)
        self.tokenizer = tokenizers.Tokenizer.from_file(str(directory / "tokenizer.json"))
        self.tokenizer.enable_truncation(384, stride=128, strategy="only_second")

    def answer(self, question: str, context: str) -> str:
        return self.answer_examples([Example(question, context)])[0]

    def answer_examples(self, examples: Sequence[Example]) -> list[str]:
        best = self.find_best_spans(examples)
        return [e.context[start:end] for e, (_, start, end) in zip(examples, best, strict=True)]

    def find_best_spans(self, examples: Sequence[Example]) -> list[tuple[float, int, int]]:
        """Returns the summed logits and the character offsets of each example's best span."""
        encodings = [self.tokenizer.encode(e.question, e.context) for e in examples]
        windows = [[encoding, *encoding.overflowing] for encoding in encodings]
        flat = [window for row in windows for window in row]
        if len(flat) == 1:
            spans = iter([_find_best_span(self.latency_session, flat[0])])
        else:
            with ThreadPoolExecutor(self.threads) as executor:
                spans = executor.map(lambda w: _find_best_span(self.throughput_session, w), flat)
        return [max(next(spans) for _ in row) for row in windows]


def _create_session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    return onnxruntime.InferenceSession(path, options)


def _find_best_span(
    session: onnxruntime.InferenceSession, window: tokenizers.Encoding
) -> tuple[float, int, int]:
    ids = np.array([window.ids])
    start, end = session.run(None, {"ids": ids, "mask": np.ones_like(ids)})
    tokens = np.flatnonzero(np.array(window.sequence_ids) == 1)
    sums = np.add.outer(start[0, tokens], end[0, tokens])
    allowed = np.tril(np.triu(np.ones_like(sums, bool)), _MAX_ANSWER_TOKENS - 1)
    i, j = divmod(np.where(allowed, sums, -np.inf).argmax(), len(tokens))
    offsets = window.offsets
    return sums[i, j], offsets[tokens[i]][0], offsets[tokens[j]][1]


def _convert_checkpoint(checkpoint: str) -> Path:
    """Returns a cached directory with `int8.onnx` and `tokenizer.json`."""
    directory = Path(pooch.os_cache("keras_qa"), "onnx", checkpoint)
    plain, fused, quantized = (directory / f"{name}.onnx" for name in ("plain", "fused", "int8"))
    if quantized.exists():
        return directory
    import onnx
    import torch
    import transformers
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model

    transformers.AutoTokenizer.from_pretrained(checkpoint).save_pretrained(directory)
    model = transformers.AutoModelForQuestionAnswering.from_pretrained(
        checkpoint, attn_implementation="eager"
    )
    ids = torch.full((2, 16), 5)
    names = ["ids", "mask", "start", "end"]
    torch.onnx.export(
        model.eval(),
        (ids, torch.ones_like(ids).tril(8)),
        plain,
        input_names=names[:2],
        output_names=names[2:],
        dynamic_axes={name: {0: "batch", 1: "length"} for name in names},
        dynamo=False,
        opset_version=17,
    )
    optimized = optimize_model(str(plain), "bert", num_heads=12, hidden_size=768)
    fused_count = optimized.get_fused_operator_statistics()["Attention"]
    if fused_count != model.config.num_hidden_layers:
        raise RuntimeError(f"Only {fused_count} attention layers of {checkpoint} were fused.")
    optimized.save_model_to_file(str(fused))
    # Without the reduced range, int8 products overflow on CPUs that lack VNNI.
    quantize_dynamic(
        fused,
        quantized,
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
    plain.unlink()
    fused.unlink()
    return directory
