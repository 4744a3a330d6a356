import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support import layout
from tests.support.host import SHORT_HANDS, Host

# These need other systems and browsers, and run only when named: `pytest tests/platforms`.
collect_ignore = ["platforms"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit it.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Or each of the suite's hundreds of processes would compile the project anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption("--sweeps", action="store_true", help="try every size, language and preset")


def pytest_configure(config):
    config.addinivalue_line("markers", "sweep: one of many like cases, which needs --sweeps")
    if config.getoption("--sweeps"):
        layout.usual_settings = layout.SETTINGS


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--sweeps"):
        config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker("sweep")])
        items[:] = [item for item in items if not item.get_closest_marker("sweep")]


@pytest.fixture
def start_host(tmp_path):
    """Start servers with flags of the test's own. None of them may log a traceback."""
    hosts = []

    def start(*flags, **options):
        hosts.append(Host(tmp_path / f"data{len(hosts)}", *flags, **options))
        return hosts[-1]

    yield start
    for host in hosts:
        host.kill()
    for host in hosts:
        assert "Traceback" not in host.output, host.output


def shared_host(tmp_path_factory, **options):
    host = Host(tmp_path_factory.mktemp("host") / "data", **options)
    yield host
    host.kill()
    assert "Traceback" not in host.output, host.output


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """One server with no pauses, for tests that need only a table of their own."""
    yield from shared_host(tmp_path_factory)


@pytest.fixture(scope="session")
def short_host(tmp_path_factory):
    """Another, whose hands take a few moves each."""
    yield from shared_host(tmp_path_factory, command=SHORT_HANDS)
