"""Generated questions and a teacher's soft labels, to train a small model without gold labels."""

from keras_qa.augment.job_runner import Job
from keras_qa.distillation.generator import QuestionGenerator
from keras_qa.distillation.labelling import label_to_file
from keras_qa.distillation.passages import Passage, load_passages
from keras_qa.distillation.teacher import Teacher

__all__ = ["Job", "Passage", "QuestionGenerator", "Teacher", "label_to_file", "load_passages"]
