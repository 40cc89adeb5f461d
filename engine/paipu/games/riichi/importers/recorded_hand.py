"""One hand of a record, gathered move by move into a deal and actions. All formats go through it.

It judges no move. But an action says less than a record does: not who drew, nor whose tile was
called. Where those disagree with the record's other parts, it notes that for audit to report.
"""

from collections.abc import Sequence
from typing import Any

from paipu._errors import OverLimit, PaipuError
from paipu.games.riichi.rules.actions import (
    DISCARDS,
    NINE_TERMINALS,
    PASS,
    RON,
    TSUMO,
    Chi,
    DeclareRiichi,
    Discard,
    Kan,
    Pon,
    tiles_of_call,
)
from paipu.games.riichi.rules.reducer import STICK
from paipu.games.riichi.rules.walls import DRAWS
from paipu.games.riichi.tiles import FIRST_RED, KIND_OF, TILES, write_tiles

MOST_MOVES = 400  # in one hand, which has about 100 at its longest

_NOBODY = _NO_TILE = -1
# What the record has come to.
_TO_DRAW, _TO_REPLACE, _TO_DISCARD, _ENDED = 0, 1, 2, 3

_TEXTS = tuple([str(tile) for tile in TILES])
_DISCARD_MOVES = tuple([(seat, discard) for seat in range(4) for discard in DISCARDS])


class RecordedHand:
    """Seats must be 0 to 3, and tiles the indexes of `Tile`."""

    def __init__(
        self,
        round_: int,
        honba: int,
        sticks: int | None,
        points: Sequence[int] | None,
        hands: Sequence[Sequence[int]],
    ) -> None:
        if not 0 <= round_ < 12:
            raise PaipuError("its round must be from East 1 to West 4")
        self.round, self.honba, self.sticks, self.first_points = round_, honba, sticks, points
        self.points = None if points is None else list(points)  # while the record keeps count
        self.hands = hands
        self.wall: list[int] = []
        self.replacements: list[int] = []
        self.indicators: list[int] = []
        self.ura_indicators: Sequence[int] = ()
        self.moves: list[tuple[int, Any]] = []
        self.report: dict[str, Any] = {}
        self.turn = _NOBODY  # who last drew, called or gave up a tile
        self.riichis = 0
        self._stage = _TO_DRAW
        self._drawn = self._offered = _NO_TILE
        self._declaring = self._owing = self._offerer = _NOBODY
        self._indicators_due = 1
        self._pons: list[tuple[int, int]] = []
        self._held = [0] * len(_DISCARD_MOVES)  # by seat and tile
        for seat, tiles in enumerate(hands):
            if len(tiles) != 13:
                raise PaipuError(f"seat {seat} is dealt {len(tiles)} tiles, not 13")
            for tile in tiles:
                self._held[37 * seat + tile] += 1

    def draw(self, seat: int, tile: int) -> None:
        if self._stage == _TO_DRAW:
            self.wall.append(tile)
        elif self._stage == _TO_REPLACE:
            self.replacements.append(tile)
        else:
            self.contradict(f"seat {seat} draws {_TEXTS[tile]} when no draw is due")
        self._held[37 * seat + tile] += 1
        self.turn, self._stage, self._drawn = seat, _TO_DISCARD, tile

    def discard(self, seat: int, tile: int, as_drawn: bool | None) -> None:
        """`as_drawn` is whether the record says that this is the very tile just drawn."""
        self._take_turn(seat)
        if as_drawn and tile != self._drawn:
            self.contradict(f"seat {seat} discards {_TEXTS[tile]} as drawn, but did not draw it")
        slot = 37 * seat + tile
        self._held[slot] -= 1
        from_hand = as_drawn is False and tile == self._drawn and self._held[slot] > 0
        self._owing = _NOBODY
        if self._declaring == seat:
            self._add((seat, DeclareRiichi(TILES[tile], from_hand)))
            self._declaring, self._owing = _NOBODY, seat
            self.riichis += 1
        else:
            self._add((seat, Discard(TILES[tile], True)) if from_hand else _DISCARD_MOVES[slot])
        self._stage, self._drawn = _TO_DRAW, _NO_TILE
        self._offered, self._offerer = tile, seat
        self._indicators_due = 1 + len(self.replacements)

    def declare_riichi(self, seat: int) -> None:
        self._take_turn(seat)
        if self._declaring == seat:
            self.contradict(f"seat {seat} declares riichi twice")
        self._declaring = seat

    def accept_riichi(self, seat: int) -> None:
        if seat != self._owing:
            self.contradict(f"seat {seat} puts up a stick, but has not just declared riichi")
        elif self.points is not None:
            self.points[seat] -= STICK
        self._owing = _NOBODY

    def call(self, seat: int, kind: str, tile: int, own: Sequence[int], source: int) -> None:
        """A chi, pon or kan of the discard `tile`, with the seat's `own` tiles."""
        if self._stage != _TO_DRAW or source != self.turn or tile != self._offered:
            called = f"seat {seat} calls {_TEXTS[tile]} from seat {source}"
            self.contradict(f"{called}, which is not the last discard")
        self._lay(seat, kind, [tile, *own], own)
        if kind == "pon":
            self._pons.append((seat, KIND_OF[tile]))
        self.turn, self._drawn, self._offerer = seat, _NO_TILE, _NOBODY
        self._stage = _TO_REPLACE if kind == "kan" else _TO_DISCARD

    def kan(self, seat: int, tiles: Sequence[int], is_added: bool) -> None:
        """A kan in the seat's own turn. A tile added to a pon is the first of the `tiles`."""
        self._take_turn(seat)
        if is_added != ((seat, KIND_OF[tiles[0]]) in self._pons):
            self.contradict(f"seat {seat}'s kan is {'not ' * is_added}added to a pon of its own")
        self._lay(seat, "kan", tiles, tiles[:1] if is_added else tiles)
        self._stage, self._drawn, self._offerer = _TO_REPLACE, _NO_TILE, seat

    def win(self, seat: int, source: int, claims: dict[str, Any], ura: Sequence[int]) -> None:
        """`claims` are the other fields of a `ReportedWin`."""
        wins = self.report.setdefault("wins", [])
        if seat == source:
            self._take_turn(seat)
        elif self._stage == _TO_DISCARD or (self._stage == _ENDED and not wins):
            self.contradict(f"seat {seat} wins by ron when no tile is on offer")
        self._add((seat, TSUMO if seat == source else RON))
        if len(wins) < 3:  # a fourth is refused as a move
            wins.append({"seat": seat, "source": source, **claims})
        if ura and self.ura_indicators and list(ura) != list(self.ura_indicators):
            self.contradict("its winners have different ura indicators")
        self.ura_indicators = ura or self.ura_indicators
        self._end(claims.get("payments"))

    def end_in_draw(self, kind: str | None, payments: Sequence[int] | None) -> None:
        """`kind` is a `DrawKind`, if the record gives one."""
        if self._stage == _ENDED:
            self.contradict("it has a draw after its result")
        elif kind == "nine_terminals":
            self._add((max(self.turn, 0), NINE_TERMINALS))
        elif kind == "three_rons":
            for step in (1, 2, 3):
                self._add(((self.turn + step) % 4, RON))
        elif self._stage != _TO_DRAW:
            self.contradict(f"it is drawn in the middle of seat {self.turn}'s turn")
        self.report.update(draw=kind, payments=payments)
        self._end(payments)

    def show(self, seat: int, tiles: Sequence[int]) -> None:
        self.report.setdefault("hands", [None] * 4)[seat] = text_of(tiles)

    def expect_points(self, points: Sequence[int]) -> None:
        """What the record says that the seats have now."""
        if self.points is not None and self.points != list(points):
            self.contradict(f"it gives points {list(points)}, but its payments make {self.points}")

    def contradict(self, problem: str) -> None:
        self.report.setdefault("contradiction", problem)

    def has_ended(self) -> bool:
        return self._stage == _ENDED

    def is_mid_turn(self) -> bool:
        return self._stage == _TO_DISCARD

    def last_passes(self) -> list[tuple[int, Any]]:
        """If the record stops at a draw, everyone has let the tile before it go."""
        if self._stage != _TO_DISCARD or self._offerer == _NOBODY:
            return []
        return [((self._offerer + step) % 4, PASS) for step in (1, 2, 3)]

    def shows_a_red_five(self) -> bool:
        seen = (*self.hands, self.wall, self.replacements, self.indicators, self.ura_indicators)
        return max([max(tiles, default=0) for tiles in seen]) >= FIRST_RED

    def deal(self) -> dict[str, Any]:
        """The fields of a `Deal`."""
        shown, kans = len(self.indicators), len(self.replacements)
        if self._stage == _ENDED and not self._indicators_due <= shown <= kans + 1:
            self.contradict(f"its dora indicators number {shown}, and its kans {kans}")
        if len(self.ura_indicators) not in (0, shown):
            self.contradict(f"it has {len(self.ura_indicators)} ura indicators under {shown}")
        # A record that takes more tiles than there are is played as far as they go.
        deal: dict[str, Any] = {
            "round": self.round,
            "honba": self.honba,
            "sticks": self.sticks,
            "points": self.first_points,
            "hands": [text_of(sorted(tiles)) for tiles in self.hands],
            "wall": text_of(self.wall[:DRAWS]),
            "indicators": text_of(self.indicators[:5]),
            "reported": self.report,  # even if empty, as it marks the deal as a record's
        }
        if self.replacements:
            deal["replacements"] = text_of(self.replacements[:4])
        if self.ura_indicators:
            deal["ura_indicators"] = text_of(self.ura_indicators[:5])
        return deal

    def _take_turn(self, seat: int) -> None:
        if self._stage != _TO_DISCARD or seat != self.turn:
            self.contradict(f"seat {seat} moves without having drawn or called a tile")
            self.turn = seat

    def _lay(self, seat: int, kind: str, tiles: Sequence[int], own: Sequence[int]) -> None:
        self._add((seat, _meld(kind, sorted(tiles))))
        for tile in own:
            self._held[37 * seat + tile] -= 1
            if self._held[37 * seat + tile] < 0:
                self.contradict(f"seat {seat} melds a {_TEXTS[tile]} that it does not hold")

    def _add(self, move: tuple[int, Any]) -> None:
        if len(self.moves) == MOST_MOVES:
            raise OverLimit(f"a hand has at most {MOST_MOVES} moves")
        self.moves.append(move)

    def _end(self, payments: Sequence[int] | None) -> None:
        if self._declaring != _NOBODY:
            self.contradict(f"seat {self._declaring} declares riichi without a discard")
        self._stage = _ENDED
        if payments is None or self.points is None:
            self.points = None
        else:
            self.points = [self.points[seat] + payments[seat] for seat in range(4)]


def text_of(tiles: Sequence[int]) -> str:
    return " ".join([_TEXTS[tile] for tile in tiles])


def _meld(kind: str, tiles: list[int]) -> Any:
    """The action that makes the meld; for tiles that make none, text that the rules will refuse."""
    kinds = [KIND_OF[tile] for tile in tiles]
    lowest = TILES[min(kinds)]
    if kind == "kan":
        if kinds == [lowest] * 4:
            return Kan(lowest)
    else:
        call = (Chi if kind == "chi" else Pon)(lowest, max(tiles) >= FIRST_RED)
        if sorted(tiles_of_call(call)) == tiles:
            return call
    return f"{kind} {write_tiles(tiles)}"
