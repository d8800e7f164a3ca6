"""Writes the LiteRT file of each built-in preset whose file is missing or stale."""

import argparse

from keras_qa import presets, runtime
from keras_qa.cli import shared


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.convert_presets", description=__doc__)
    parser.add_argument("names", nargs="*", help="convert these presets, even if they are current")
    directories = presets.list_builtin_presets()
    names = parser.parse_args().names
    for name in names or [name for name in directories if not runtime.has_litert_model(name)]:
        qa = shared.load_model(name)
        from keras_qa import export

        export.add_litert_model(directories[name], qa)
        print(name)


if __name__ == "__main__":
    main()
