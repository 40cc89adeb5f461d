"""The host's metrics, for Prometheus. Each app has a registry of its own."""

from collections.abc import Callable, Iterator
from functools import partial

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from paipu.server.host.runtime import Runtime
from paipu.server.http.guards import Guards

# Nothing here counts single moves or commits: on a quiet server, that would show who had a claim.
_COUNTERS = {
    "games": "Games that ended here, aborted ones included.",
    "moves": "Moves in the games that ended here.",
    "timeouts": "Moves that a timer made in the games that ended here.",
    "store_failures": "Calls to the store that failed or timed out.",
}


class _Metrics(Collector):
    def __init__(self, runtime: Runtime, guards: Guards) -> None:
        self._runtime = runtime
        self._guards = guards

    def collect(self) -> Iterator[Metric]:
        counts, loaded = self._runtime.services.counts, self._runtime.rooms.loaded
        for name, meaning in _COUNTERS.items():
            yield CounterMetricFamily(f"paipu_{name}", meaning, counts[name])
        yield GaugeMetricFamily("paipu_tables", "Tables in memory.", len(loaded))
        yield GaugeMetricFamily("paipu_sockets", "Open WebSockets.", self._guards.sockets)
        refusals = CounterMetricFamily("paipu_refusals", "Requests refused.", labels=["error"])
        for code, count in sorted(self._guards.refusals.items()):
            refusals.add_metric([code], count)
        yield refusals


def reporter(runtime: Runtime, guards: Guards) -> Callable[[], bytes]:
    """A function that gives the present metrics as Prometheus text."""
    registry = CollectorRegistry()
    registry.register(_Metrics(runtime, guards))
    ProcessCollector(registry=registry)
    return partial(generate_latest, registry)
