import pytest


@pytest.fixture(autouse=True)
def isolate_cache(tmp_path, monkeypatch):
    """Keeps converted checkpoints out of the user's cache directory."""
    monkeypatch.setattr("pooch.os_cache", lambda name: tmp_path / "cache")
