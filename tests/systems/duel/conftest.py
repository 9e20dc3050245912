from functools import partial

import pytest

from tests.systems.duel.seats import arranged


@pytest.fixture(params=["blue", "red"])
def start(request):
    """Starts a duel as `arranged` does. A test that takes it runs once from each seat."""
    return partial(arranged, request.param)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """These tests write no files, and making a folder for each would take longer than the test."""
    monkeypatch.setenv("HEXFALL_HOME", str(tmp_path_factory.getbasetemp() / "unused"))
