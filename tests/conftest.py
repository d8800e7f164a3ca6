import os
import sys
from pathlib import Path

import hypothesis
import pytest

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
os.environ["HAYSTACK_TELEMETRY_ENABLED"] = "False"
hypothesis.settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60)
hypothesis.settings.load_profile("quick")
LONGEST_TESTS = ("another_backend", "test_processes")


def pytest_collection_modifyitems(items):
    """Schedules the longest tests first, which balances the load of parallel workers."""
    items.sort(key=lambda item: not any(part in item.nodeid for part in LONGEST_TESTS))


@pytest.fixture(autouse=True)
def fixed_seed():
    """Seeds Keras if a collected test imports it, so that the other tests start quickly."""
    if keras := sys.modules.get("keras"):
        keras.utils.set_random_seed(0)


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("KERAS_QA_DATA"):
        pytest.skip("KERAS_QA_DATA does not name a directory of real data; see BUILD.md")
    return Path(os.environ["KERAS_QA_DATA"])


@pytest.fixture(scope="session")
def default_model():
    """The default preset, traced once. Tests must not modify it."""
    from keras_qa.models import QuestionAnswerer

    return QuestionAnswerer.from_preset()
