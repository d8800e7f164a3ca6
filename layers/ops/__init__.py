"""The inner steps of the layers, each defined once on `keras.ops`."""

from .attention import multi_head_attention
from .coattention import coattend
from .depthwise import depthwise_conv
from .execution import tensorflow_kernels_scope
from .lstm import lstm_scan
from .masking import MASKED_LOGIT, mask_logits, masked_softmax, zero_padding
from .maxout import maxout
from .mixture_of_experts import mix_top_two, top_two_gates
from .random import dropout, log_probability, sample_position
from .similarity import dot_similarity, trilinear_similarity, unit_rows
from .spans import best_spans, span_f1

__all__ = [
    "MASKED_LOGIT",
    "best_spans",
    "coattend",
    "depthwise_conv",
    "dot_similarity",
    "dropout",
    "log_probability",
    "lstm_scan",
    "mask_logits",
    "masked_softmax",
    "maxout",
    "mix_top_two",
    "multi_head_attention",
    "sample_position",
    "span_f1",
    "tensorflow_kernels_scope",
    "top_two_gates",
    "trilinear_similarity",
    "unit_rows",
    "zero_padding",
]
