"""Back-translation, which paraphrases contexts to make new training data (QANet, section 3)."""

from keras_qa.augment.job import back_translate_file
from keras_qa.augment.job_runner import Job
from keras_qa.augment.paraphrasing import back_translate
from keras_qa.augment.realignment import compute_dice_similarity, realign_answer
from keras_qa.augment.rewriting import AugmentationStats
from keras_qa.augment.translators import OPUS_MT, CTranslate2Translator, Translator

__all__ = [
    "OPUS_MT",
    "AugmentationStats",
    "CTranslate2Translator",
    "Job",
    "Translator",
    "back_translate",
    "back_translate_file",
    "compute_dice_similarity",
    "realign_answer",
]
