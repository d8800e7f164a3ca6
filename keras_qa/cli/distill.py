"""Adapt a model to your documents without labels. Rerun the command to resume."""

import argparse
from pathlib import Path

from keras_qa import data
from keras_qa.cli import job_flags, shared, train
from keras_qa.distillation import Job, QuestionGenerator, Teacher, label_to_file, load_passages
from keras_qa.distillation.generator import DEFAULT_GENERATOR, DEFAULT_PROMPT
from keras_qa.distillation.labelling import COMMAND
from keras_qa.distillation.teacher import DEFAULT_TEACHER
from keras_qa.utils.files import check_output_directory


def add_flags(parser: argparse.ArgumentParser) -> None:
    student = parser.add_mutually_exclusive_group(required=True)
    student.add_argument("--preset", help="adapt a built-in name, a directory or hf://user/repo")
    student.add_argument("--recipe", help="train from scratch, as in qanet_tiny_en")
    student.add_argument(
        "--label_only", action="store_true", help="write the model-labelled file to --output"
    )
    for name, help_text in (
        ("--documents", "files and directories to generate questions about"),
        ("--train_data", f"questions, with or without answers: {shared.DATA_HELP}"),
    ):
        parser.add_argument(name, nargs="+", action="extend", default=[], help=help_text)
    parser.add_argument("--output", required=True, help="a new directory, which becomes a preset")
    parser.add_argument(
        "--teacher",
        default=DEFAULT_TEACHER,
        help="an extractive model, on the hub or in a directory (default %(default)s)",
    )
    parser.add_argument(
        "--generator",
        default=DEFAULT_GENERATOR,
        help="a sequence-to-sequence model, on the hub or in a directory (default %(default)s)",
    )
    parser.add_argument(
        "--prompt", default=DEFAULT_PROMPT, help="the generator's input (default %(default)r)"
    )
    job_flags.add_job_flags(parser, default_minutes=30)
    train.add_recipe_flags(parser)


def run(flags: argparse.Namespace) -> None:
    if not flags.documents and not flags.train_data:
        raise ValueError("Pass --documents, --train_data or both.")
    if flags.label_only:
        _label_inputs(flags, flags.output)
        print(flags.output)
        return
    if flags.shard != (1, 1):
        raise ValueError("--shard needs --label_only. Pass the shards' files to `keras-qa train`.")

    # Labelling takes a long time, so the arguments of training are checked first.
    validation = shared.read_validation(flags)
    recipe = train.build_recipe(flags).replace_defaults({"seed": flags.seed})
    from keras_qa.training.run_directory import is_run_directory

    check_output_directory(flags.output, flags.overwrite, is_run_directory)
    # The file contains the documents' text, so it stays out of a preset that may be shared.
    examples = _label_inputs(flags, f"{Path(flags.output).resolve()}.model-labelled.json.gz")
    if flags.documents and any(example.is_impossible for example in examples):
        # The teacher has labelled negative samples, so the trainer need not draw its own.
        recipe = recipe.replace_defaults({"negatives": 0.0})
    train.train_and_report(flags, recipe, examples, validation)


def _label_inputs(flags: argparse.Namespace, path: str) -> list[data.Example]:
    job = Job(path, **job_flags.get_job_options(flags))
    job.check_output(COMMAND, sources=[*flags.documents, *flags.train_data])
    examples = [e for name in flags.train_data for e in data.read(name, "train", flags.columns)]
    passages = load_passages(flags.documents, exclude=flags.output)
    if flags.documents and not passages:
        raise ValueError(f"--documents contains no passage of text: {', '.join(flags.documents)}")
    job_flags.silence_transformers()
    generator = QuestionGenerator(flags.generator, flags.prompt, flags.device)
    return label_to_file(job, passages, examples, generator, Teacher(flags.teacher, flags.device))
