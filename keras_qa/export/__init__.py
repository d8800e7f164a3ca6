"""Writing SavedModels for TF Serving, and LiteRT files for `keras_qa.runtime`."""

from keras_qa.export.litert import add_litert_model, write_litert
from keras_qa.export.saved_model import get_next_version_path, write_saved_model

__all__ = ["add_litert_model", "get_next_version_path", "write_litert", "write_saved_model"]
