# cython: wraparound=False
"""The inner loop of a batch: one action in each game, and then each game's next decision."""

from typing import Any

from msgspec.structs import replace

from paipu import _limits
from paipu._errors import EndlessGame, PaipuError
from paipu.core.arrays.row_writer import RowWriter
from paipu.core.arrays.rows import Histories, Rows
from paipu.core.machine.machine import Machine
from paipu.core.model.events import Aborted, Sat
from paipu.core.model.fairness import bulk_seed, commitment_of, seed_bytes
from paipu.log.frames import pack_frame

_MOST_EMPTY_DEALS = 1_000
_MOST_KEPT_EVENTS = 6  # of a game that is not logged


class BatchLoop:
    """`waiting` lacks its last player, `last`, who brings on the deal.

    `history` is the encoder, if it has one. `run` is the seed of all the deals, if they have one.
    """

    def __init__(
        self,
        waiting: Machine,
        last: Sat,
        size: int,
        writer: RowWriter,
        history: Any,
        run: bytes | None,
        logged: bool,
    ) -> None:
        self._waiting, self._last, self._run, self._logged = waiting, last, run, logged
        self._writer, self._history, self._actions = writer, history, writer.encoder.actions
        self._deals = 0
        self.rows = Rows(size, (history or writer.encoder).size, writer.encoder.size)
        self.frames: list[bytes] = []  # of the games that have ended, until they are taken
        self._machines: list[Any] = [None] * size
        self._writers: list[Any] = [None] * size
        self._histories: list[Any] = [None] * size
        self._legal: list[Any] = [None] * size
        self._chosen: list[Any] = [None] * size
        for game in range(size):
            self._ask(game, self._deal(game))

    def choose(self, numbers: Any) -> int:
        """Finds each number's action. Returns the first game in which it is illegal, or -1."""
        for game in range(len(self._legal)):
            place = self.rows.place_of(game, numbers[game])
            if place < 0:
                return game
            legal = self._legal[game]
            self._chosen[game] = self._actions[numbers[game]] if legal is None else legal[place]
        return -1

    def advance(self) -> list[tuple[int, Any]]:
        """Takes the chosen actions. Returns each game that ended, with its scores or `None`."""
        ended = []
        self.rows.truncate(0)
        for game in range(len(self._machines)):
            machine = self._machines[game]
            try:
                machine.take(machine.first_to_act, self._chosen[game], None)
            except EndlessGame as endless:
                machine.abort(Aborted(str(endless)[: _limits.REASON_CHARS], None), None)
            if machine.ended:
                ended.append((game, machine.scores))
                self._log(machine)
                machine = self._deal(game)
            self._ask(game, machine)
        return ended

    def _deal(self, game: int) -> Machine:
        """A game that is over as it is dealt has no decision, so only the log hears of it."""
        for _ in range(_MOST_EMPTY_DEALS):
            opened = self._waiting.opened
            # As in an environment, which gives each table the seed of its episode.
            seed = seed_bytes(None if self._run is None else bulk_seed(self._run, self._deals))
            commitment = commitment_of(opened.game, opened.rules, seed)
            machine = self._waiting.reopened(replace(opened, seed=seed, commitment=commitment))
            machine.unwatched = True
            machine.sit(self._last, None)
            self._deals += 1
            if not machine.ended:
                self._machines[game], self._writers[game] = machine, self._writer.for_game()
                if self._history is not None:
                    self._histories[game] = Histories(self._writer, self._history)
                return machine
            self._log(machine)
        raise PaipuError(f"{_MOST_EMPTY_DEALS:,} games in a row were over before anyone could act")

    def _ask(self, game: int, machine: Machine) -> None:
        seat = machine.first_to_act
        self._legal[game] = self.rows.add(self._writers[game], machine.state, seat)
        if self._history is not None:
            histories = self._histories[game]
            self.rows.add_history(histories.of(seat, machine.events, len(machine.events)))
        elif not self._logged and len(machine.events) > _MOST_KEPT_EVENTS:
            machine.forget_events()

    def _log(self, machine: Machine) -> None:
        if self._logged:
            machine.close()
            self.frames.append(pack_frame(machine.stored(), len(machine.events)))
