"""Token encoders, backbones and the task. Import this before `keras.saving.load_model`."""

from keras_qa.backbones.backbone import Backbone
from keras_qa.backbones.contextual_encoder import ContextualEncoder
from keras_qa.backbones.dcn import DCNBackbone, DCNPlusBackbone
from keras_qa.backbones.qanet import QANetBackbone
from keras_qa.backbones.token_encoders import TokenEncoder, WordEncoder, WordPieceEncoder
from keras_qa.inference.graph_predictor import EncodedContext
from keras_qa.layers.ops.types import EncoderOutput
from keras_qa.models.losses import DistillationLoss, MixedObjective, SpanCrossEntropy
from keras_qa.models.question_answerer import QuestionAnswerer
from keras_qa.optimizers.stable_optimizer import StableOptimizer
from keras_qa.runtime.results import Answer

__all__ = [
    "Answer",
    "Backbone",
    "ContextualEncoder",
    "DCNBackbone",
    "DCNPlusBackbone",
    "DistillationLoss",
    "EncodedContext",
    "EncoderOutput",
    "MixedObjective",
    "QANetBackbone",
    "QuestionAnswerer",
    "SpanCrossEntropy",
    "StableOptimizer",
    "TokenEncoder",
    "WordEncoder",
    "WordPieceEncoder",
]
