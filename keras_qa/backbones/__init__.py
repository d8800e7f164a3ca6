"""The model zoo: token encoders, QANet, DCN and DCN+."""

from keras_qa.backbones.backbone import Backbone
from keras_qa.backbones.contextual_encoder import ContextualEncoder
from keras_qa.backbones.dcn import DCNBackbone, DCNPlusBackbone
from keras_qa.backbones.qanet import QANetBackbone
from keras_qa.backbones.token_encoders import TokenEncoder, WordEncoder, WordPieceEncoder

__all__ = [
    "Backbone",
    "ContextualEncoder",
    "DCNBackbone",
    "DCNPlusBackbone",
    "QANetBackbone",
    "TokenEncoder",
    "WordEncoder",
    "WordPieceEncoder",
]
