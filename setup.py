"""Packages `layers/` as `keras_qa.layers`. All else about the build is in pyproject.toml."""

from setuptools import find_packages, setup

# Named outright, so that the build does not depend on the symlink keras_qa/layers.
LAYERS = ["keras_qa.layers", *(f"keras_qa.layers.{name}" for name in find_packages("layers"))]

setup(
    packages=[*find_packages(include=["keras_qa*"], exclude=["keras_qa.layers*"]), *LAYERS],
    package_dir={"keras_qa": "keras_qa", "keras_qa.layers": "layers"},
    package_data={"keras_qa": ["py.typed"], "keras_qa.presets": ["*_en/*"]},
)
