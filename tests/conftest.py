"""Settings for the whole suite: seeded Hypothesis, no stale build, no skips in CI, and stores."""

import gc
import os
import signal
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import paipu
from tests.server.web import chromium
from tests.support import ROOT

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", deadline=None, max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def stale_modules():
    package = Path(paipu.__file__).parent
    for sidecar in package.rglob("*.pxd"):
        built = sidecar.with_suffix(EXTENSION_SUFFIXES[0])
        source = sidecar.with_suffix(".py")
        if sidecar.is_relative_to(package / "_ext"):
            source = ROOT / "ext" / sidecar.relative_to(package / "_ext").with_suffix(".pyx")
        edited = max(source.stat().st_mtime, sidecar.stat().st_mtime)
        # setuptools rounds the time of an extension down to the second when it copies it.
        if not built.exists() or built.stat().st_mtime + 1 < edited:
            yield sidecar.stem


def pytest_sessionstart():
    # Started in the background, the suite would hand an ignored Ctrl-C on to its processes.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if paipu.BACKEND == "compiled" and (stale := list(stale_modules())):
        pytest.exit(f"edited since the build: {stale}; run python setup.py build_ext --inplace", 2)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported and collected stays for the whole run, so is not searched for garbage."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.collect()
        gc.freeze()
        gc.enable()


def marked(item, name):
    return item is not None and item.get_closest_marker(name) is not None


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left alone with one at the end.

    The browser's go last and together, so that they can share it.
    """
    items.sort(key=lambda item: (not marked(item, "installing"), marked(item, "browser")))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    try:
        return (yield)
    finally:
        same_module = nextitem is not None and nextitem.path == item.path
        if not same_module and not marked(nextitem, "browser"):
            chromium.stop()


def pytest_report_header():
    return f"paipu backend: {paipu.BACKEND}"


def fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"nothing may skip in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_a_skip_in_ci((yield))


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg")
    from tests.server.serving import Postgres

    cluster = Postgres()
    with pytest.MonkeyPatch.context() as patch:
        # A host that closes waits this long for its listener, and the tests close hundreds.
        patch.setattr("paipu.log.stores.postgres._LISTEN_SECONDS", 0.02)
        yield cluster
    cluster.remove()


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """An empty store of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").database()
