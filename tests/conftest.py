import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.register_profile("long", deadline=None, database=None, max_examples=3_000)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="Run random tests many times longer.")


def pytest_configure(config):
    settings.load_profile("long" if config.getoption("--long") else "seeded")


def pytest_generate_tests(metafunc):
    """A test that takes `seed` runs on a few, or on many under --long."""
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(40 if metafunc.config.getoption("--long") else 3))


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def long(request):
    return request.config.getoption("--long")
