import pytest


@pytest.fixture(scope="session")
def exported(default_model, tmp_path_factory):
    """The default preset, exported and then moved."""
    base = tmp_path_factory.mktemp("export")
    default_model.export(base / "qa" / "1", top_k=2)
    assert [child.name for child in (base / "qa").iterdir()] == ["1"]
    return (base / "qa" / "1").rename(base / "moved")
