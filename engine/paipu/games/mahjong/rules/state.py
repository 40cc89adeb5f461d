"""Everything there is to know about a hand in progress. What is kept by seat has four places."""

from paipu.core.model.state import BaseState
from paipu.games.mahjong.rules.events import Answered, Dealt, Origin, Won
from paipu.games.mahjong.rules.options import Rules
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import TILES, Tile

NOBODY = NO_TILE = -1
NO_ANSWERS = (None,) * 4

# The phases.
WAITING = 0
DRAWN = 1  # the seat in turn may discard, make a kong or win
MELDED = 2  # it may only discard
DISCARDED = 3  # its discard is on offer
ADDED = 4  # the tile that it added to a pung is on offer
BLIND = 5  # it drew a tile that the record never shows, so play cannot go on
OVER = 6

_EMPTY = bytes(len(TILES))


class State(BaseState):
    __slots__ = (
        "after_kong",
        "answers",
        "asked",
        "dealer",
        "dealt",
        "discarder",
        "duplicate",
        "flowers",
        "hands",
        "melds",
        "origins",
        "phase",
        "pungs",
        "replaced",
        "river",
        "rules",
        "seats",
        "taken",
        "tile",
        "turn",
        "walls",
        "won",
    )

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.seats = rules.seats
        self.duplicate = rules.wall == "duplicate"
        self.dealt: Dealt | None = None
        self.dealer = NOBODY
        self.walls: tuple[tuple[Tile | None, ...], ...] = ()  # as they were dealt
        self.taken = 0  # how many from the front of each wall, eight bits to a wall
        self.replaced = 0  # how many from the back of a shared wall
        self.hands: tuple[bytes, ...] = (_EMPTY,) * 4  # the concealed tiles, counted
        self.melds: tuple[tuple[Meld, ...], ...] = ((),) * 4
        self.origins: tuple[tuple[Origin, ...], ...] = ((),) * 4  # one for each meld
        self.pungs: tuple[int, ...] = (0,) * 4  # a bit for each tile that was ever claimed for one
        self.river = b""  # the seat and the tile of each discard in turn, less those claimed
        self.flowers: tuple[bytes, ...] = (b"",) * 4
        self.phase = WAITING
        self.turn = NOBODY  # stays with a seat while its tile is on offer
        self.tile = NO_TILE  # just drawn, or on offer
        self.discarder = NOBODY  # who made the latest discard, while it lies unclaimed
        self.after_kong = False
        self.asked = 0  # a bit for each seat that still owes an answer
        self.answers: tuple[Answered | None, ...] = NO_ANSWERS
        self.won: Won | None = None

    def clone(self) -> "State":
        twin = State.__new__(State)
        twin.rules = self.rules
        twin.seats = self.seats
        twin.duplicate = self.duplicate
        twin.dealt = self.dealt
        twin.dealer = self.dealer
        twin.walls = self.walls
        twin.taken = self.taken
        twin.replaced = self.replaced
        twin.hands = self.hands
        twin.melds = self.melds
        twin.origins = self.origins
        twin.pungs = self.pungs
        twin.river = self.river
        twin.flowers = self.flowers
        twin.phase = self.phase
        twin.turn = self.turn
        twin.tile = self.tile
        twin.discarder = self.discarder
        twin.after_kong = self.after_kong
        twin.asked = self.asked
        twin.answers = self.answers
        twin.won = self.won
        return twin

    def after(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.seats else 0

    def discards(self, seat: int) -> bytes:
        river = self.river
        return bytes([river[at + 1] for at in range(0, len(river), 2) if river[at] == seat])

    def tiles_left(self, seat: int) -> int:
        """How many tiles there are in the wall that this seat draws from."""
        wall = seat if self.duplicate else 0
        return len(self.walls[wall]) - (self.taken >> 8 * wall & 0xFF) - self.replaced

    def next_tile(self, seat: int, replacement: bool) -> Tile | None:
        if self.duplicate:
            return self.walls[seat][self.taken >> 8 * seat & 0xFF]
        return self.walls[0][-1 - self.replaced if replacement else self.taken]

    def on_last_tile(self) -> bool:
        """Whether the hand ends once the discard of the seat in turn has passed."""
        return self.tiles_left(self.after(self.turn)) == 0
