"""Building blocks for question answering. They need Keras alone, on any backend."""

from . import ops
from .character_cnn import CharacterCNN
from .coattention import CoattentionLayer
from .context_query_attention import ContextQueryAttention
from .cross_attention import CrossAttention
from .deep_coattention import DeepCoattention
from .depthwise_separable_conv import DepthwiseSeparableConv1D
from .dynamic_pointer import DynamicPointer
from .encoder_block import EncoderBlock
from .highway_network import HighwayNetwork
from .hmn import HMN
from .layer_norm import LayerNorm
from .position_scorer import MLPScorer
from .recurrent import Recurrent
from .recurrent_block import RecurrentBlock
from .self_attention import SelfAttention
from .span_head import SpanHead
from .transformer_block import TransformerBlock

__all__ = [
    "HMN",
    "CharacterCNN",
    "CoattentionLayer",
    "ContextQueryAttention",
    "CrossAttention",
    "DeepCoattention",
    "DepthwiseSeparableConv1D",
    "DynamicPointer",
    "EncoderBlock",
    "HighwayNetwork",
    "LayerNorm",
    "MLPScorer",
    "Recurrent",
    "RecurrentBlock",
    "SelfAttention",
    "SpanHead",
    "TransformerBlock",
    "ops",
]
