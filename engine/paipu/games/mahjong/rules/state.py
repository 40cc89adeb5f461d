"""Everything there is to know about a hand in progress. Tuples by seat always have four places."""

from paipu._ext.tiles.rows import discards_of
from paipu.core.model.events import Event
from paipu.core.model.state import BaseState
from paipu.games.mahjong.rules.events import Dealt, Origin, Won
from paipu.games.mahjong.rules.options import Rules
from paipu.pieces.claims import NO_CLAIMS, ClaimRound
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import TILES, Tile

NOBODY = NO_TILE = -1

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
        "calls",
        "claims",
        "dealer",
        "dealt",
        "declaring",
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
        "taken_by",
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
        self.taken = 0  # how many tiles have left the front of a shared wall
        self.replaced = 0  # and how many its back
        self.taken_by: tuple[int, ...] = (0,) * 4  # how many have left each duplicate wall
        self.hands: tuple[bytes, ...] = (_EMPTY,) * 4  # the concealed tiles, counted
        self.melds: tuple[tuple[Meld, ...], ...] = ((),) * 4
        self.origins: tuple[tuple[Origin, ...], ...] = ((),) * 4  # one for each meld
        self.pungs: tuple[bytes, ...] = (b"",) * 4  # the tiles claimed for a pung
        self.river = b""  # everyone's discards in order, less those that were claimed
        # The moves that the river does not keep: its length then, and the events of each.
        self.calls: tuple[tuple[int, tuple[Event | None, ...]], ...] = ()
        self.flowers: tuple[bytes, ...] = (b"",) * 4
        self.phase = WAITING
        self.turn = NOBODY  # stays with a seat while its tile is on offer
        self.tile = NO_TILE  # just drawn, or on offer
        self.discarder = NOBODY  # who made the latest discard, while it lies unclaimed
        self.after_kong = False
        self.claims: ClaimRound = NO_CLAIMS  # on the tile on offer
        self.declaring: tuple[int, ...] = ()  # who has yet to declare dealt flowers, in order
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
        twin.taken_by = self.taken_by
        twin.hands = self.hands
        twin.melds = self.melds
        twin.origins = self.origins
        twin.pungs = self.pungs
        twin.river = self.river
        twin.calls = self.calls
        twin.flowers = self.flowers
        twin.phase = self.phase
        twin.turn = self.turn
        twin.tile = self.tile
        twin.discarder = self.discarder
        twin.after_kong = self.after_kong
        twin.claims = self.claims
        twin.declaring = self.declaring
        twin.won = self.won
        return twin

    def after(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.seats else 0

    def seats_from(self, first: int) -> tuple[int, ...]:
        """Every seat in turn order, starting with `first`."""
        return (*range(first, self.seats), *range(first))

    def is_asking(self) -> bool:
        """Whether play waits for claims on a tile, or for dealt flowers to be declared."""
        return bool(self.claims.waiting or self.declaring)

    def discards(self, seat: int) -> bytes:
        return discards_of(self.river, seat)

    def last_discard(self) -> Tile:
        """The tile that `discarder` gave up."""
        return TILES[self.discards(self.discarder)[-1]]

    def tiles_left(self, seat: int) -> int:
        """How many tiles there are in the wall that this seat draws from."""
        if self.duplicate:
            return len(self.walls[seat]) - self.taken_by[seat]
        return len(self.walls[0]) - self.taken - self.replaced

    def next_tile(self, seat: int, replacement: bool) -> Tile | None:
        if self.duplicate:
            return self.walls[seat][self.taken_by[seat]]
        return self.walls[0][-1 - self.replaced if replacement else self.taken]

    def on_last_tile(self) -> bool:
        """Whether the hand ends once the discard of the seat in turn has passed."""
        return self.tiles_left(self.after(self.turn)) == 0
