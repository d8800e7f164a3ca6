"""List the trained models that are built into the package."""

import argparse

from keras_qa import presets


def add_flags(parser: argparse.ArgumentParser) -> None:
    """This subcommand has no flags."""


def run(flags: argparse.Namespace) -> None:
    for name, directory in presets.list_builtin_presets().items():
        metadata = presets.read_metadata(directory)
        architecture = metadata["model"]["backbone"]["class_name"].removesuffix("Backbone")
        megabytes = sum(file.stat().st_size for file in directory.iterdir()) / 1e6
        default = "  (default)" if name == presets.DEFAULT else ""
        print(
            f"{name:<18}{architecture:<9}{metadata['parameters'] / 1e6:4.1f}M parameters"
            f"{megabytes:6.1f} MB{default}"
        )
