import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["CORKBOARD_LISTEN"] = "127.0.0.1:0"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pytest
from hypothesis import settings

from tests.repeated_work import collect_less, share_pictures

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
share_pictures()
os.fsync = lambda descriptor: None  # No test cuts the power. The processes that tests start do flush.


def pytest_collection_modifyitems(items):
    """The longest test goes first, or the other cores would wait for it at the end."""
    items.sort(key=lambda item: item.path.name != "test_newcomer.py")


def pytest_collection_finish():
    collect_less()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CORKBOARD_HOME", str(folder))
    return folder


@pytest.fixture
def drive(home):
    """Makes `Driver`s for the real app, and closes their windows afterwards."""
    from tools.driver import Driver

    drivers = []

    def make(size=(1280, 720), **settings):
        drivers.append(Driver(home, size, **settings))
        return drivers[-1]

    yield make
    for driver in drivers:
        driver.close()
