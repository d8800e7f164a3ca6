"""Times the package beside its alternatives, and prints Markdown tables."""

import argparse
import importlib
from pathlib import Path

from keras_qa import data, presets
from keras_qa.cli.shared import import_tensorflow_quietly
from tools.benchmark.timing import describe_hardware


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.benchmark", description=__doc__)
    tables = parser.add_subparsers(required=True)

    def add_table(name: str, module: str, summary: str, split: str = "") -> argparse.ArgumentParser:
        command = tables.add_parser(name, help=summary)
        command.set_defaults(module=module)
        if split:
            command.add_argument("--data", default="squad", help=f"SQuAD 1.1's {split} file")
            command.set_defaults(split=split)
        return command

    answer = add_table("answer", "answering", "the presets against DistilBERT and RoBERTa", "dev")
    answer.add_argument("--presets", dest="names", nargs="+", help="by default, all built-in ones")
    answer.add_argument("--single_count", type=int, default=100, help="single questions to time")
    answer.add_argument(
        "--sample_paragraphs", type=int, default=100, help="paragraphs in the baselines' sample"
    )
    answer.add_argument("--sample_only", action="store_true", help="skip the runs on all questions")
    answer.add_argument("--plot", type=Path, help="draw accuracy against latency in this file")

    footprint = add_table("footprint", "resource_usage", "start-up, memory and long texts", "dev")
    footprint.add_argument("--train_data", default="squad")
    footprint.add_argument("--recipe", default=presets.DEFAULT)

    paper = add_table("paper", "paper_models", "the papers' sizes against plain PyTorch", "train")
    paper.add_argument(
        "--recipes", nargs="+", default=["qanet_paper", "dcn_paper", "dcn_plus_paper"]
    )
    paper.add_argument("--batches", type=int, default=3)
    paper.add_argument("--repeats", type=int, default=2)

    training = add_table("training", "training", "a run's memory and input pipeline", "train")
    training.add_argument("--recipe", default="qanet_paper")
    training.add_argument("settings", nargs="?", default="", metavar="KEY=VALUE,...")

    variants = add_table(
        "variants", "variants", "a recipe against itself with other settings", "train"
    )
    variants.add_argument("--recipe", default="qanet_paper")
    variants.add_argument(
        "settings", nargs="+", metavar="KEY=VALUE,...", help="one for each variant"
    )

    add_table("layers", "layers", "the five named layers against built-in Keras layers")
    add_table("ops", "custom_ops", "the custom ops against their plain forms")

    serving = add_table("serving", "serving", "an export against answer(), and under load", "dev")
    serving.add_argument("--preset", default=presets.DEFAULT)
    serving.add_argument("--seconds", type=float, default=120)

    http = add_table("http", "http_server", "`keras-qa serve` under load", "dev")
    http.add_argument("--preset", default=presets.DEFAULT)
    http.add_argument("--seconds", type=float, default=120)

    augment = add_table("augment", "translation", "back-translation against transformers", "train")
    augment.add_argument("--name", default="google/flan-t5-base", help="a T5 model")
    augment.add_argument("--beams", type=int, default=5)
    augment.add_argument("--count", type=int, default=4, help="paragraphs")

    options = vars(parser.parse_args())
    if "data" in options:
        options["examples"] = data.read(options.pop("data"), options.pop("split"))
    import_tensorflow_quietly()
    module = importlib.import_module(f"tools.benchmark.{options.pop('module')}")
    print(describe_hardware(), end="\n\n")
    for line in module.run(**options):
        print(line, flush=True)


if __name__ == "__main__":
    main()
