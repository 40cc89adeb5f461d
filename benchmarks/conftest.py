"""Every benchmark is timed in CPU seconds, which a busy machine disturbs the least."""

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    config.option.benchmark_timer = "time.process_time"
    config.option.benchmark_columns = ["min", "median", "rounds"]
    config.option.benchmark_name = "short"
    config.addinivalue_line("markers", "strength: plays thousands of games between search bots")
    config.option.markexpr = config.option.markexpr or "not strength"
