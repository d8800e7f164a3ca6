import pytest

pytest.importorskip("fastapi")
pytest.importorskip("prometheus_client")
