import signal

import pytest
from hypothesis import HealthCheck, settings
from serving import Server

import toolkit.training  # noqa: F401 It sets how threads wait, before spaCy imports torch.

# A shell's background job ignores Ctrl-C, and the commands that the tests stop would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_configuration(tmp_path, monkeypatch):
    """Keeps the tests away from the user's real secret."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "configuration"))
    monkeypatch.delenv("PSEUDOKIT_SEED", raising=False)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`pseudokit serve`, for the tests that only add cases to it."""
    own = Server(tmp_path_factory.mktemp("served"), "-j", 1)
    yield own
    own.stop()
