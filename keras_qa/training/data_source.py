"""What a run needs from its data, which is either examples or prepared arrays."""

from collections.abc import Sequence
from typing import Protocol

from keras_qa.batching.features import TokenizedDataset
from keras_qa.data import Example
from keras_qa.text import Preprocessor
from keras_qa.training.recipe import ModelRecipe
from keras_qa.training.vocabulary import TokenizerAndEmbeddings


class DataSource(Protocol):
    """Training and validation data. Prepared arrays ignore the preprocessor arguments.

    Attributes:
        validation: The validation examples, if the source has text.
        validation_count: The number of validation questions.
    """

    validation: Sequence[Example]
    validation_count: int

    def build_vocabulary(self, model: ModelRecipe) -> TokenizerAndEmbeddings: ...

    def build_train_dataset(
        self, preprocessor: Preprocessor, supports_no_answer: bool
    ) -> TokenizedDataset: ...

    def build_validation_dataset(
        self, preprocessor: Preprocessor, supports_no_answer: bool
    ) -> TokenizedDataset | None: ...
