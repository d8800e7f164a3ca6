from tests.augment.conftest import isolate_cache  # noqa: F401
