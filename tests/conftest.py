import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder. This one has a space and accents, as real ones do."""
    folder = tmp_path / "Můj účet"
    monkeypatch.setenv("HEXFALL_HOME", str(folder))
    return folder
