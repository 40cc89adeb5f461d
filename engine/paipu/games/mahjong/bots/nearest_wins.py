"""Lists the winning hands nearest to a seat's own, called targets, with what each would pay."""

from typing import Any

from paipu._ext.tiles.counts import without_tile
from paipu.games.mahjong.bots.hand_families import CHOWS, KNITTED_STRAIGHTS, PAIRS, PUNGS, SETS
from paipu.games.mahjong.bots.reachable_hands import open_slots, special_hands, unseen_tiles
from paipu.games.mahjong.rules.payments import BASE_PAYMENT
from paipu.games.mahjong.rules.view import View
from paipu.games.mahjong.scoring.score import score_win
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import TILES, WINDS

# Whose discard can finish a set.
FROM_NOBODY, FROM_LEFT, FROM_ANYONE = 0, 1, 2

_SOURCE: dict[tuple[int, ...], int] = {
    **dict.fromkeys(CHOWS, FROM_LEFT),
    **dict.fromkeys(PUNGS, FROM_ANYONE),
}
_GROUPS = tuple(
    sorted(SETS | PAIRS | {group for straight in KNITTED_STRAIGHTS for group in straight})
)
_NUMBERS = {group: number for number, group in enumerate(_GROUPS)}
_SOURCES = tuple([_SOURCE.get(group, FROM_NOBODY) for group in _GROUPS])
_MELDS = tuple(
    [
        Meld("chow" if group in CHOWS else "pung", TILES[group[0]]) if group in SETS else None
        for group in _GROUPS
    ]
)
_DRAW = (0.06, 0.11, 0.16)  # the chance of getting one unseen tile in time, by its source
_ONE = 1  # a 64-bit word when compiled, so that it can be shifted far
_BAND = 0.4  # each pass looks for hands down to this much as likely as the last did
_BANDS_AFTER_BEST, _MOST_BANDS = 5, 18
_LOSS_AVOIDED = 13  # what the seat would have paid, on average, had another won


class Target:
    """The tiles that a seat lacks of one winning hand, with the gain from winning on each."""

    def __init__(self) -> None:
        self.size = 0
        self.wanted = 0  # a bit for each tile that it lacks
        self.spare = 0  # and for each held tile that it does without
        self.tile = [0] * 14
        self.copy = [0] * 14  # how many more of the same tile come before this one
        self.part = [0] * 14  # which set, or the pair, it belongs to
        self.source = [0] * 14  # whose discard of it can be claimed
        self.on_discard = [0] * 14  # 0 where the fan fall short
        self.self_drawn = [0] * 14


class TargetFinder:
    def __init__(self, view: View, hand: bytes, melds: tuple[Meld, ...]) -> None:
        assert view.seat is not None
        self.hand, self.melds, self.unseen = hand, melds, unseen_tiles(view)
        self.least, self.scoring, self.payers = (
            view.rules.min_fan,
            view.rules.scoring,
            view.rules.seats - 1,
        )
        self.seat_wind = WINDS.index(view.winds[view.seat])
        self.round_wind = WINDS.index(view.round_wind)
        self.bonus = len(view.flowers[view.seat]) + BASE_PAYMENT
        self.shown = bytes([4 - self.unseen[tile] - view.hand.count(tile) for tile in TILES])
        self.concealed = all([meld.kind == "concealed_kong" for meld in melds])  # noqa: C419
        self.used = bytearray(len(TILES))
        self.chosen = [0] * 5
        self.bounds = [1.0] * 6
        self.likelihoods = [
            self._likelihood(group, _SOURCE.get(group, FROM_NOBODY)) for group in _GROUPS
        ]
        self.seen: set[bytes] = set()
        self.targets: list[Target] = []
        self.floor = 1.0

    def find(self, wanted: int) -> list[Target]:
        """At least `wanted` targets, likeliest first, unless the rest are negligible."""
        families = self._ranked_families()
        specials = [] if self.melds else list(special_hands(self.hand))
        special_likelihoods = [self._likelihood(tiles, FROM_NOBODY) for tiles in specials]
        bands_left, ordinary = _BANDS_AFTER_BEST, 0
        for _ in range(_MOST_BANDS):
            self.floor *= _BAND
            for likelihood, tiles in zip(special_likelihoods, specials, strict=True):
                if likelihood > self.floor:
                    self._use(tiles, 1)
                    self._keep(0)
                    self._use(tiles, -1)
            for slots in families[:-1]:
                self._search_family(slots)
            # The last family is any hand at all: too many to try, and few have enough fan.
            if ordinary < 3 * wanted:
                before = len(self.seen)
                self._search_family(families[-1])
                ordinary += len(self.seen) - before
            bands_left -= len(self.targets) > 0
            if len(self.targets) >= wanted or not bands_left:
                break
        return self.targets

    def _ranked_families(self) -> list[tuple[list[int], ...]]:
        ranked: dict[Any, list[int]] = {}
        families = open_slots(self.melds)
        for slot in {slot for slots in families for slot in slots}:
            numbers = sorted([_NUMBERS[group] for group in slot])
            ranked[slot] = sorted(numbers, key=self.likelihoods.__getitem__, reverse=True)
        anything = (SETS,) * (4 - len(self.melds)) + (PAIRS,)
        ordered = [slots for slots in families if slots != anything] + [anything]
        return [tuple([ranked[slot] for slot in slots]) for slots in ordered]

    def _search_family(self, slots: tuple[list[int], ...]) -> None:
        self.bounds[len(slots)] = 1.0
        for depth in range(len(slots) - 1, -1, -1):
            likelihood = self.likelihoods[slots[depth][0]]
            self.bounds[depth] = self.bounds[depth + 1] * likelihood
        self._fill(slots, 0, 0, 1.0)

    def _fill(self, slots: tuple[list[int], ...], depth: int, start: int, weight: float) -> None:
        if depth == len(slots):
            self._keep(depth)
            return
        ranked = slots[depth]
        alike = depth + 1 < len(slots) and slots[depth + 1] is ranked
        for place in range(start, len(ranked)):
            number = ranked[place]
            likelihood = self.likelihoods[number]
            if weight * likelihood * self.bounds[depth + 1] <= self.floor:
                break
            likelihood = weight * self._likelihood(_GROUPS[number], _SOURCES[number])
            if likelihood * self.bounds[depth + 1] > self.floor:
                self.chosen[depth] = number
                self._use(_GROUPS[number], 1)
                self._fill(slots, depth + 1, place if alike else 0, likelihood)
                self._use(_GROUPS[number], -1)

    def _use(self, group: tuple[int, ...], times: int) -> None:
        for tile in group:
            self.used[tile] += times

    def _likelihood(self, group: tuple[int, ...], source: int) -> float:
        """Roughly, the chance of getting what the hand lacks of a group."""
        likelihood, last, copy = 1.0, -1, 0
        for tile in group:
            copy, last = copy + 1 if tile == last else 0, tile
            lacking = self.used[tile] + copy - self.hand[tile]
            if lacking >= 0:
                likelihood *= max(0, self.unseen[tile] - lacking) * _DRAW[source]
                source = FROM_NOBODY
        return likelihood

    def _keep(self, parts: int) -> None:
        """Adds the hand in `used`, made with claims; and without them too, if they cost it fan."""
        whole = bytes(self.used)
        if whole in self.seen:
            return
        self.seen.add(whole)
        if self._may_have_enough_fan(whole) and self._add_gains(
            self._target_for(whole, parts, True), whole
        ):
            self._add_gains(self._target_for(whole, parts, False), whole)

    def _may_have_enough_fan(self, whole: bytes) -> bool:
        """Whether the hand may have enough fan, allowing for those that depend on how it is won."""
        last, slack = -1, 3 if len(self.melds) < 3 else 7
        for tile in range(34):
            if whole[tile] > self.hand[tile] and (last < 0 or self.shown[tile] == 3):
                last = tile
        return last >= 0 and self._fan(whole, self.melds, last, False) + slack >= self.least

    def _target_for(self, whole: bytes, parts: int, claiming: bool) -> Target:
        target = Target()
        taken = bytearray(len(TILES))
        for part in range(parts):
            number = self.chosen[part]
            for tile in _GROUPS[number]:
                self._note_missing(
                    target, taken, tile, part, _SOURCES[number] if claiming else FROM_NOBODY
                )
        for tile in range(34):
            while taken[tile] < whole[tile]:  # a special hand, which has no parts
                self._note_missing(target, taken, tile, 0, FROM_NOBODY)
            if whole[tile] < self.hand[tile]:
                target.spare |= _ONE << tile
        return target

    def _note_missing(
        self, target: Target, taken: bytearray, tile: int, part: int, source: int
    ) -> None:
        copy = taken[tile] - self.hand[tile]
        taken[tile] += 1
        if copy >= 0:
            at = target.size
            target.tile[at], target.copy[at], target.part[at], target.source[at] = (
                tile,
                copy,
                part,
                source,
            )
            target.wanted |= _ONE << tile
            target.size += 1

    def _add_gains(self, target: Target, whole: bytes) -> bool:
        """Keeps the target if it can win. True if its claims may have left it short of fan."""
        wins = costly = False
        for last in range(target.size):
            hand, melds, laid = whole, self.melds, target.part[last]
            for at in range(target.size):
                part = target.part[at]
                if target.source[at] and part != laid and part != target.part[last]:
                    laid = part
                    melds = (*melds, _MELDS[self.chosen[part]])  # type: ignore[arg-type]
                    for tile in _GROUPS[self.chosen[part]]:
                        hand = without_tile(hand, tile)
            fan = self._fan(hand, melds, target.tile[last], False)
            if fan >= self.least:
                target.on_discard[last] = (
                    fan + self.bonus + (self.payers - 1) * BASE_PAYMENT + _LOSS_AVOIDED
                )
            else:
                costly = costly or melds is not self.melds
            # Self-drawing adds one fan, or two to a concealed hand; but undoes Melded Hand.
            if len(melds) == 4:
                fan = self._fan(hand, melds, target.tile[last], True)
            else:
                fan += 2 if self.concealed and melds is self.melds else 1
            if fan >= self.least:
                target.self_drawn[last] = self.payers * (fan + self.bonus) + _LOSS_AVOIDED
            wins = wins or target.on_discard[last] + target.self_drawn[last] > 0
        if wins:
            self.targets.append(target)
        return costly

    def _fan(self, whole: bytes, melds: tuple[Meld, ...], last: int, self_drawn: bool) -> int:
        score = score_win(
            without_tile(whole, last),
            melds,
            last,
            self_drawn,
            self.seat_wind,
            self.round_wind,
            0,
            self.shown[last] == 3,
            False,
            False,
            self.scoring,
        )
        return 0 if score is None else score.total
