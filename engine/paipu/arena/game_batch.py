"""Many games that are stepped together, with NumPy arrays going in and coming out."""

from typing import Any, NoReturn, Self

from paipu._arguments import by_seat, checked_number
from paipu._errors import IllegalAction, PaipuError
from paipu._extras import needing
from paipu._words import counted, printable
from paipu.arena.batch_loop import BatchLoop
from paipu.core.arrays.encoders import encoder_named, history_of, writer_for
from paipu.core.loading import registry
from paipu.core.machine.machine import Machine
from paipu.core.machine.opening import opening, sitting
from paipu.core.model.fairness import Seed, seed_bytes
from paipu.core.model.game import Game
from paipu.core.storage.appending import append_games, open_for_new_game
from paipu.log.sources import FilePath

with needing("rl", "a batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

__all__ = ["Batch"]

_MOST_GAMES = 100_000
_MOST_MASK_CELLS = 2**31


class Batch:
    """Every array has a row for each game, and is valid until the next `step`."""

    observations: NDArray[np.uint8]
    seats: NDArray[np.int32]
    legal: NDArray[np.int32]
    offsets: NDArray[np.int64]
    done: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    rewards: NDArray[np.int64]

    def __init__(
        self,
        game: str | Game,
        size: int,
        *,
        rules: Any,
        options: Any,
        setup: Any,
        encoder: str,
        seed: Seed | None,
        log: FilePath | None,
    ) -> None:
        found = registry.game(game)
        self.size = checked_number(size, "size", 1, _MOST_GAMES)
        run = None if seed is None else seed_bytes(seed)
        origin: Any = "drawn" if seed is None else "given"
        waiting = Machine(found, opening(found, bytes(32), origin, rules, setup))
        *others, last = [
            sitting(found, seat, f"P{seat}", options=chosen)
            for seat, chosen in enumerate(by_seat(options, waiting.seats, "options"))
        ]
        for sat in others:
            waiting.sit(sat, None)
        self.encoder = encoder_named(found, waiting.rules, encoder)
        writer, history = writer_for(found, self.encoder), history_of(self.encoder)
        self._loop = BatchLoop(waiting, last, self.size, writer, history, run, log is not None)
        self._name, self._players = found.name, waiting.seats
        self._stopped: str | None = None  # why it takes no more steps
        self._file = None if log is None else open_for_new_game(log, sync=False)
        self._publish([])

    def step(self, actions: ArrayLike) -> None:
        """Takes one number for each game. If any is illegal, no game is changed."""
        if self._stopped is not None:
            raise PaipuError(f"this batch {self._stopped}; make a new one")
        numbers = self._checked(actions)
        refused = self._loop.choose(numbers.astype(np.int64, copy=False))
        if refused >= 0:
            raise self._refusal(refused, int(numbers[refused]))
        self._stopped = "failed partway through a step"
        self._publish(self._loop.advance())
        self._stopped = None

    def mask(self) -> NDArray[np.bool_]:
        """For each game and each action number, whether it is legal."""
        actions = len(self.encoder.actions)
        if self.size * actions > _MOST_MASK_CELLS:
            raise PaipuError(
                f"a mask of {self.size:,} games by {actions:,} actions would take over 2 GiB; "
                "use legal and offsets, or a smaller batch"
            )
        mask = np.zeros((self.size, actions), np.bool_)
        mask[np.repeat(np.arange(self.size), np.diff(self.offsets)), self.legal] = True
        return mask

    def close(self) -> None:
        """Syncs the log, and lets go of it. The games that are still in play are not in it."""
        file, self._file, self._stopped = self._file, None, "is closed"
        if file is not None:
            try:
                file.flush()
            finally:
                file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise PaipuError("a batch cannot be copied or pickled; make one in each process")

    def __repr__(self) -> str:
        return f"<Batch of {counted(self.size, 'game')} of {self._name}>"

    def _checked(self, actions: ArrayLike) -> NDArray[Any]:
        try:
            numbers = np.asarray(actions)
        except (TypeError, ValueError) as error:
            raise PaipuError(f"{self._wanted()}: {error}") from None
        if numbers.shape != (self.size,) or numbers.dtype.kind not in "iu":
            raise PaipuError(f"{self._wanted()}; not {numbers.dtype} of shape {numbers.shape}")
        return numbers

    def _wanted(self) -> str:
        return f"step takes {counted(self.size, 'whole number')}, one for each game"

    def _refusal(self, game: int, number: int) -> IllegalAction:
        actions, seat = self.encoder.actions, self._loop.rows.seats.at(game)
        problem = f"an action is a number from 0 to {len(actions) - 1}, not {number}"
        if 0 <= number < len(actions):
            problem = f"seat {seat} cannot take action {number} ({printable(str(actions[number]))})"
        advice = f"choose from legal[offsets[{game}]:offsets[{game + 1}]]"
        return IllegalAction(f"game {game}: {problem}; {advice}")

    def _publish(self, ended: list[tuple[int, Any]]) -> None:
        rows = self._loop.rows
        self.observations = np.ndarray((self.size, rows.size), np.uint8, rows.grid.data)
        self.seats = np.frombuffer(rows.seats.packed(), np.int32)
        self.legal = np.frombuffer(rows.legal.packed(), np.int32)
        self.offsets = np.frombuffer(rows.offsets.packed(), np.int32).astype(np.int64)
        self.done, self.truncated = np.zeros(self.size, np.bool_), np.zeros(self.size, np.bool_)
        self.rewards = np.zeros((self.size, self._players), np.int64)
        for game, scores in ended:
            self.done[game] = True
            if scores is None:
                self.truncated[game] = True
            else:
                self.rewards[game] = scores
        if self._file is not None and self._loop.frames:
            frames, self._loop.frames = self._loop.frames, []
            append_games(self._file, b"".join(frames))
