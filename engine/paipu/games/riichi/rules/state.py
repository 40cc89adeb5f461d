"""Everything there is to know about a match in progress. Seat 0 is the first dealer."""

from paipu._ext.tiles.rows import discards_of
from paipu.core.model.state import BaseState
from paipu.games.riichi.event_cache import kinds_of
from paipu.games.riichi.rules.events import Arranged, Dealt, HandDrawn, MatchEnded, Wall, Won
from paipu.games.riichi.rules.melds import LaidMeld
from paipu.games.riichi.rules.options import Rules
from paipu.games.riichi.rules.walls import DRAWS, INDICATORS, URA_INDICATORS
from paipu.games.riichi.tiles import Tile
from paipu.pieces.claims import NO_CLAIMS, ClaimRound

NOBODY = NO_TILE = -1
STARTING_POINTS = (25_000,) * 4

# The phases.
WAITING = 0
DRAWN = 1  # the seat in turn may discard, declare riichi, make a kan or win
CALLED = 2  # it has called a tile, and may only discard
DISCARDED = 3  # its discard is on offer
ADDED = 4  # the tile that it added to a pon is on offer
CONCEALED = 5  # the tile of its concealed kan is on offer, where that can be robbed
BLIND = 6  # it drew a tile that the record never shows, so play cannot go on
HAND_OVER = 7  # the seats are reading the result
OVER = 8

# What `marks` says of a discard.
AS_DRAWN = 1
SIDEWAYS = 2
TAKEN = 4  # for a chi, pon or kan

NO_SEATS = (False,) * 4


class State(BaseState):
    __slots__ = (
        "after_kan",
        "arranged",
        "claims",
        "dealt",
        "double_riichi",
        "drawn",
        "ended",
        "first_points",
        "hand_drawn",
        "hand_number",
        "hands",
        "has_gaps",
        "honba",
        "indicators_shown",
        "ippatsu",
        "kans",
        "let_pass",
        "marks",
        "melds",
        "offered",
        "offered_as",
        "offerer",
        "open",
        "owes_stick",
        "phase",
        "points",
        "pons",
        "reading",
        "replaced",
        "riichi",
        "river",
        "round",
        "rules",
        "sticks",
        "taken",
        "turn",
        "uninterrupted",
        "waits",
        "wall",
        "wins",
    )

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.arranged: Arranged | None = None
        self.first_points: tuple[int, ...] = STARTING_POINTS
        self.points: tuple[int, ...] = STARTING_POINTS
        self.hand_number = 0  # from 1
        self.round = self.honba = self.sticks = 0
        self.ended: MatchEnded | None = None
        self.clear_table()

    def clear_table(self) -> None:
        """Forgets all that belongs to one hand."""
        self.dealt: Dealt | None = None
        self.wall: Wall = ()
        self.has_gaps = False  # a record left some of the wall unknown
        self.taken = self.replaced = 0  # how many draws and replacements there have been
        self.kans = self.indicators_shown = 0
        self.hands: tuple[bytes, ...] = (bytes(42),) * 4  # the concealed tiles, counted
        self.melds: tuple[tuple[LaidMeld, ...], ...] = ((),) * 4
        self.open: tuple[bool, ...] = NO_SEATS  # it has called a discard
        self.pons: tuple[bytes, ...] = (b"",) * 4  # the kinds that it has called a pon of
        self.waits: tuple[int, ...] = (0,) * 4  # a bit for each kind, as of the last discard
        self.river = b""  # everyone's discards in order
        self.marks = b""  # one for each of those
        self.riichi: tuple[bool, ...] = NO_SEATS
        self.double_riichi: tuple[bool, ...] = NO_SEATS
        self.ippatsu: tuple[bool, ...] = NO_SEATS
        self.let_pass: tuple[bool, ...] = NO_SEATS  # a winning tile, which makes them furiten
        self.owes_stick = False  # the discard on offer declared riichi
        self.uninterrupted = True  # by any call or kan
        self.after_kan = False  # the tile just drawn is a replacement
        self.phase = WAITING
        self.turn = NOBODY  # stays with a seat while its tile is on offer
        self.drawn = NO_TILE
        # The latest tile given up, by whom and in which phase, until somebody calls or moves.
        self.offered, self.offerer, self.offered_as = NO_TILE, NOBODY, WAITING
        self.claims: ClaimRound = NO_CLAIMS
        self.wins: tuple[Won, ...] = ()
        self.hand_drawn: HandDrawn | None = None
        self.reading: tuple[int, ...] = ()  # who has yet to read the result

    def clone(self) -> "State":
        twin = State.__new__(State)
        twin.after_kan = self.after_kan
        twin.arranged = self.arranged
        twin.claims = self.claims
        twin.dealt = self.dealt
        twin.double_riichi = self.double_riichi
        twin.drawn = self.drawn
        twin.ended = self.ended
        twin.first_points = self.first_points
        twin.hand_drawn = self.hand_drawn
        twin.hand_number = self.hand_number
        twin.hands = self.hands
        twin.has_gaps = self.has_gaps
        twin.honba = self.honba
        twin.indicators_shown = self.indicators_shown
        twin.ippatsu = self.ippatsu
        twin.kans = self.kans
        twin.let_pass = self.let_pass
        twin.marks = self.marks
        twin.melds = self.melds
        twin.offered = self.offered
        twin.offered_as = self.offered_as
        twin.offerer = self.offerer
        twin.open = self.open
        twin.owes_stick = self.owes_stick
        twin.phase = self.phase
        twin.points = self.points
        twin.pons = self.pons
        twin.reading = self.reading
        twin.replaced = self.replaced
        twin.riichi = self.riichi
        twin.river = self.river
        twin.round = self.round
        twin.rules = self.rules
        twin.sticks = self.sticks
        twin.taken = self.taken
        twin.turn = self.turn
        twin.uninterrupted = self.uninterrupted
        twin.waits = self.waits
        twin.wall = self.wall
        twin.wins = self.wins
        return twin

    def dealer(self) -> int:
        return self.round % 4

    def seat_wind(self, seat: int) -> int:
        """From 0 for East, who is the dealer."""
        return (seat + 4 - self.dealer()) % 4

    def draws_left(self) -> int:
        return DRAWS - self.taken - self.replaced

    def kinds(self, seat: int) -> bytes:
        """The concealed tiles with red fives counted as fives, for their shape."""
        return kinds_of(self.hands[seat])

    def discards(self, seat: int) -> bytes:
        """In order, with those that were called."""
        return discards_of(self.river, seat)

    def uncalled_discards(self) -> list[int]:
        """Everyone's, less those that now lie in melds."""
        pairs = zip(self.river, self.marks, strict=True)
        return [discard % 64 for discard, mark in pairs if not mark & TAKEN]

    def is_first_turn(self) -> bool:
        """Whether the seat in turn has yet to discard, and nobody has called or made a kan."""
        return self.uninterrupted and len(self.river) < 4

    def indicators(self) -> tuple[Tile, ...]:
        return _known(self.wall[INDICATORS : INDICATORS + self.indicators_shown])

    def ura_indicators(self) -> tuple[Tile, ...]:
        return _known(self.wall[URA_INDICATORS : URA_INDICATORS + self.indicators_shown])


def _known(tiles: Wall) -> tuple[Tile, ...]:
    return tuple([tile for tile in tiles if tile is not None])
