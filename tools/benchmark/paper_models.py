"""Training and inference at the papers' sizes, against plain PyTorch on the same questions."""

import ctypes
import platform
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import torch

from keras_qa import data, training
from keras_qa.models import QuestionAnswerer
from tools.benchmark.baselines.dcn import DCN
from tools.benchmark.baselines.qanet import QANet
from tools.benchmark.flops import count_matmul_flops, measure_peak_flops
from tools.benchmark.timing import THREADS, format_header, format_row, time_interleaved
from tools.benchmark.workload import build_untrained_model, sample_packs

BASELINES: dict[str, Callable[[int], Any]] = {
    "qanet_paper": QANet,
    "dcn_paper": DCN,
    "dcn_plus_paper": lambda words: DCN(words, plus=True),
}
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4  # from malloc.h


def run(
    examples: Sequence[data.Example], recipes: Sequence[str], batches: int, repeats: int
) -> Iterator[str]:
    """Yields a Markdown table. PyTorch gets no empty slots, and the least padding."""
    torch.set_num_threads(THREADS)
    _keep_freed_memory()
    yield from format_header(
        "Questions per second", "keras_qa", "PyTorch", "Ratio", "Utilization", "Warm-up, s"
    )
    peak = measure_peak_flops()
    for name in recipes:
        recipe = training.get_recipe(name).replace({"precision": "float32"})
        qa = build_untrained_model(recipe, examples)
        packs = sample_packs(qa, examples, batches)
        items = [(pack, as_rows(*pack)) for pack in packs]
        questions = sum(np.count_nonzero(weight) for _, _, weight in packs)
        baseline = _Baseline(BASELINES[name](qa.preprocessor.tokenizer.vocabulary_size), recipe)
        for work, candidates in _make_candidates(qa, baseline).items():
            timings = time_interleaved(candidates, items, [items] * repeats).values()
            ours, theirs = (repeats * questions / timing.seconds.sum() for timing in timings)
            warm_up = " and ".join(f"{timing.warm_up:.0f}" for timing in timings)
            rates = f"{ours:.1f}", f"{theirs:.1f}", f"{ours / theirs:.2f}x"
            step = qa.train_step if work == "training" else qa.predict_step
            flops = sum(count_matmul_flops(step, pack) for pack in packs) / questions
            yield format_row(f"`{name}`, {work}", *rates, f"{ours * flops / peak:.0%}", warm_up)
    yield ""
    yield f"The peak is {peak / 1e9:.0f} GFLOP/s."


def _keep_freed_memory() -> None:
    """Matches TensorFlow's allocator. Page faults would cost PyTorch half its speed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_MAX, 0)
        ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, -1)


class _Baseline:
    def __init__(self, model: Any, recipe: training.Recipe) -> None:
        self.model, self.recipe = model, recipe
        self.weights = [weight for weight in model.parameters() if weight.requires_grad]
        self.averages = [weight.detach().clone() for weight in self.weights]
        l2 = recipe.model.l2 if recipe.model else 0.0
        self.optimizer = torch.optim.Adam(
            self.weights, betas=(recipe.beta_1, recipe.beta_2), weight_decay=2 * l2, fused=True
        )

    def train(self, rows: tuple[Any, ...]) -> None:
        self.optimizer.zero_grad()
        self.model.train().loss(*rows).backward()
        torch.nn.utils.clip_grad_norm_(self.weights, self.recipe.clip_norm)
        self.optimizer.step()
        if self.recipe.average_decay:
            update = torch.optim.swa_utils.get_ema_multi_avg_fn(self.recipe.average_decay)
            update(self.averages, self.weights, None)

    def predict(self, rows: tuple[Any, ...]) -> Any:
        with torch.inference_mode():
            start, end = self.model.eval()(*rows[:2])
            joint = start.softmax(-1)[:, :, None] * end.softmax(-1)[:, None, :]
            return joint.triu().tril(29).flatten(1).argmax(1)


def _make_candidates(qa: QuestionAnswerer, baseline: _Baseline) -> dict[str, dict[str, Any]]:
    return {
        "training": {
            "keras_qa": lambda item: qa.train_on_batch(*item[0]),
            "PyTorch": lambda item: baseline.train(item[1]),
        },
        "inference": {
            "keras_qa": lambda item: qa.predict_on_batch(item[0][0]),
            "PyTorch": lambda item: baseline.predict(item[1]),
        },
    }


def as_rows(x: Any, y: Any, weight: np.ndarray) -> tuple[Any, ...]:
    """A pack as one row for each question."""
    real = np.flatnonzero(weight[0])

    def rows(tokens: dict[str, np.ndarray], index: np.ndarray) -> dict[str, Any]:
        length = tokens["padding_mask"][0, index].sum(axis=1).max()
        return {name: torch.tensor(v[0, index, :length]).long() for name, v in tokens.items()}

    context, question = rows(x["context"], x["context_index"][0, real]), rows(x["question"], real)
    span, word_ids = (
        torch.tensor(y["spans"][0, real, 0]).long(),
        torch.tensor(y["word_ids"][0, real]),
    )
    return context, question, span, word_ids
