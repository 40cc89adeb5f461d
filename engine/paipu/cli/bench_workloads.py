"""What `paipu bench` times. Run as a program, it measures one backend and prints JSON lines."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import paipu
from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.core.model.json_data import to_json
from paipu.log.frames import HEADER

# Does about this many units of work, and returns how many it did.
Work = Callable[[int], int]

KERNEL_WORKS, GAME_WORKS = 2, 4
_WARM = 0.5  # seconds; in a first run so long, as of a whole match, warming up hardly counts
_PILE = tuple(range(54))


def rate(work: Work, seconds: float) -> float:
    """Units a second of CPU time, from a run of at least half of `seconds`."""
    began = process_time()
    done = work(1)
    if (spent := process_time() - began) >= max(seconds, _WARM):
        return done / spent
    count = 1
    while True:
        began = process_time()
        done = work(count)
        spent = process_time() - began
        if spent >= seconds / 2:
            return done / spent
        count = int(count * seconds / spent) if spent > seconds / 20 else count * 8


def _fair_shuffles(count: int) -> int:
    key = bytes(32)
    for index in range(count):
        Chance(key, index).shuffle(_PILE)
    return count


def _bot_shuffles(count: int) -> int:
    rng = BotRandom(1)
    for _ in range(count):
        rng.shuffle(_PILE)
    return count


def _game_works(name: str, folder: Path) -> Iterator[tuple[str, str, Work]]:
    game, log = paipu.game(name), folder / "bench.paipu"

    def simulated(count: int) -> int:
        log.unlink(missing_ok=True)
        return paipu.simulate(name, games=count, seed=1, log=log).games

    yield "simulate, logged", "games", simulated
    records = list(islice(paipu.read(log), 200))  # left there by the timing just above
    frames = [HEADER, *(bytes(record).removeprefix(HEADER) for record in records)]

    def audited(count: int) -> int:
        # In separate audits, since within one a game that came again would be a finding.
        return sum(paipu.audit(frames).games for _ in range(0, count, len(records)))

    yield "audit", "games", audited

    def stepped(count: int) -> int:
        rng = BotRandom(1)
        for seed in range(count):
            table = paipu.Table(game, seed=seed)
            while waiting := table.to_act:
                legal = table.legal(waiting[0])
                table.act(waiting[0], legal[rng.below(len(legal))])
        return count

    yield "Table loop", "games", stepped
    first = records[0]
    positions = [(first.state_at(n), seat) for n, (seat, _) in enumerate(first.actions[:100])]

    def listed(count: int) -> int:
        for _ in range(count):
            for state, seat in positions:
                game.legal(state, seat)
        return count * len(positions)

    yield "legal moves", "lists", listed


def _works(games: list[str], folder: Path) -> Iterator[tuple[str | None, str, str, Work]]:
    yield None, "fair shuffle", "decks", _fair_shuffles
    yield None, "bots' shuffle", "decks", _bot_shuffles
    for name in games:
        for work in _game_works(name, folder):
            yield name, *work


def _measure(seconds: float, games: list[str]) -> None:
    with TemporaryDirectory(prefix="paipu-") as folder:
        for game, work, unit, run in _works(games, Path(folder)):
            row = {"game": game, "work": work, "unit": unit, paipu.BACKEND: rate(run, seconds)}
            print(to_json(row), flush=True)


if __name__ == "__main__":
    _measure(float(sys.argv[1]), sys.argv[2:])
