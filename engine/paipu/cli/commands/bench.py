"""`paipu bench`."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Any

import click

from paipu._errors import PaipuError
from paipu.cli import bench_workloads
from paipu.cli.options import shared
from paipu.cli.options.value_types import number
from paipu.cli.terminal import console
from paipu.core.loading import registry


@click.command
@click.argument("games", nargs=-1, metavar="[GAME]...", help="By default, all installed.")
@click.option(
    "--seconds", type=number, default=0.1, metavar="S", help="Roughly how long to time each figure."
)
@shared.json
def bench(games: tuple[str, ...], seconds: float, as_json: bool) -> None:
    """Time the compiled engine against pure Python, here."""
    if not 0.001 <= seconds <= 60:
        raise PaipuError(f"--seconds is from 0.001 to 60, not {seconds}")
    names = [registry.game(name).name for name in dict.fromkeys(games or registry.game_names())]
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    each = bench_workloads.KERNEL_WORKS + bench_workloads.GAME_WORKS * len(names)
    with console.progress("timing", 2 * each) as advance:
        # Where nothing was compiled, the first run is pure already.
        for run, forced in enumerate(("0", "1")):
            for done, row in enumerate(_timed(names, seconds, forced), 1):
                rows.setdefault((row["game"], row["work"]), {"compiled": None}).update(row)
                advance(run * each + done)
            if not (built := any(row["compiled"] for row in rows.values())):
                break
    results = [
        row | {"speedup": row["compiled"] / row["pure"] if built else None} for row in rows.values()
    ]
    if as_json:
        console.show_json({"results": results})
        return
    console.show_figures(
        ("", "work", "a second", "compiled", "pure", "speed-up"), map(_cells, results), labels=3
    )
    console.line("One core, by CPU time. Games are played at random.")
    if not built:
        console.line("Nothing is compiled here; compile paipu to compare.")


def _timed(games: list[str], seconds: float, pure: str) -> Iterator[dict[str, Any]]:
    """A backend is chosen on import, so each is measured in a process of its own."""
    command = [sys.executable, "-P", "-m", bench_workloads.__name__, str(seconds), *games]
    environment = os.environ | {"PAIPU_PURE": pure, "PYTHONIOENCODING": "utf-8"}
    with TemporaryFile() as errors:
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=errors
        ) as child:
            yield from map(json.loads, child.stdout or ())
        if child.returncode:
            errors.seek(0)
            why = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise PaipuError(f"the timing failed: {why or f'status {child.returncode}'}")


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    return (
        row["game"] or "kernels",
        row["work"],
        row["unit"],
        _rate(row["compiled"]) if row["compiled"] else "-",
        _rate(row["pure"]),
        f"{row['speedup']:.1f}×" if row["speedup"] else "-",
    )


def _rate(rate: float) -> str:
    return f"{rate:,.{int(rate < 10)}f}"
