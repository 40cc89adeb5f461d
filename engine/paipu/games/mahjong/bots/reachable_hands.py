"""The winning hands within a seat's reach, each weighted by how likely it is to be completed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from paipu._ext.tiles.counts import count_tiles, with_tile, without_tile
from paipu._ext.tiles.shapes import ORPHANS
from paipu.games.mahjong.bots.hand_families import CHOWS, FAMILIES, KNITTED_STRAIGHTS, PUNGS, Group
from paipu.games.mahjong.rules.view import View
from paipu.games.mahjong.scoring.fan import CONCEALED_HAND
from paipu.games.mahjong.scoring.score import score_win
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import FIRST_FLOWER, FIRST_WIND, WINDS

_DRAW = 0.06  # the chance of drawing one unseen tile in time
_LIKELIEST = 0.8  # a missing tile is never as good as one in hand
# A set's last tile can also be claimed: from one seat for a chow, and from any for a pung.
_CLAIM_BONUS = {**dict.fromkeys(CHOWS, 1.8), **dict.fromkeys(PUNGS, 2.8)}
_IF_CONCEALED, _IF_SELF_DRAWN = 0.6, 0.15  # what is left of a hand's weight if it needs these
_NEGLIGIBLE = 0.04  # beside the likeliest hand
_BEAM, _CHOICES = 12, 10
_NOTHING = count_tiles(())

Slots = tuple[frozenset[Group], ...]
Partial = tuple[float, bytes]  # a weight, and the counts of the tiles chosen so far
Choice = tuple[float, Group, float]  # a group's likelihood, the group, and its bonus for claiming


def reachable_hands(view: View, hand: bytes, melds: tuple[Meld, ...]) -> dict[bytes, float]:
    """The weight of each hand worth the minimum fan, keyed by the counts of its concealed tiles."""
    return _BeamSearch(view, hand, melds).run()


def unseen_tiles(view: View) -> bytes:
    seen = [*view.hand]
    for discards, melds in zip(view.discards, view.melds, strict=True):
        seen += discards
        for meld in melds:
            seen += meld.tiles
    return bytes([4 - count for count in count_tiles(seen)])


@lru_cache(maxsize=1024)
def open_slots(melds: tuple[Meld, ...]) -> list[Slots]:
    """For each family that these melds fit, the sets that are still to be made, and the pair."""
    fitting, laid = [], [meld.tiles[:3] for meld in melds]
    for family in FAMILIES:
        slots = list(family.sets)
        for group in laid:
            for place in range(len(slots)):
                if group in slots[place]:
                    del slots[place]
                    break
            else:
                break
        else:
            fitting.append((*slots, family.pair))
    return list(dict.fromkeys(fitting))


class _BeamSearch:
    def __init__(self, view: View, hand: bytes, melds: tuple[Meld, ...]) -> None:
        assert view.seat is not None
        self.hand, self.melds, self.rules = hand, melds, view.rules
        self.seat_wind = WINDS.index(view.winds[view.seat])
        self.round_wind = WINDS.index(view.round_wind)
        self.unseen = unseen_tiles(view)
        self.ranked: dict[frozenset[Group], list[Choice]] = {}
        self.found: dict[bytes, float] = {}
        self.floor = 0.0

    def run(self) -> dict[bytes, float]:
        if not self.melds:
            for tiles in special_hands(self.hand):
                self._keep(self._likelihood(tiles, 1.0, _NOTHING), count_tiles(tiles))
        families = open_slots(self.melds)
        bounds = [(self._bound(slots), place) for place, slots in enumerate(families)]
        for bound, place in sorted(bounds, reverse=True):
            if bound <= self.floor:
                break
            beam: list[Partial] = [(1.0, _NOTHING)]
            for slot in families[place]:
                choices = self._choices(slot)
                bound /= choices[0][0]
                beam = self._extend(beam[:_BEAM], choices, self.floor / bound)
            for weight, target in beam[: 3 * _BEAM]:
                self._keep(weight, target)
        return {target: weight for target, weight in self.found.items() if weight}

    def _likelihood(self, group: Group, bonus: float, used: bytes) -> float:
        """The chance of getting what the hand lacks of a group, if other groups take `used`."""
        likelihood = 1.0
        last = copy = -1
        for tile in group:
            copy = copy + 1 if tile == last else 0
            last = tile
            lacking = used[tile] + copy - self.hand[tile]
            if lacking >= 0:
                likelihood *= min(_LIKELIEST, max(0, self.unseen[tile] - lacking) * _DRAW * bonus)
                bonus = 1.0
        return likelihood

    def _choices(self, slot: frozenset[Group]) -> list[Choice]:
        """The groups likeliest to fill a slot, the likeliest first."""
        choices = self.ranked.get(slot)
        if choices is None:
            choices = []
            for group in slot:
                bonus = _CLAIM_BONUS.get(group, 1.0)
                choices.append((self._likelihood(group, bonus, _NOTHING), group, bonus))
            choices.sort(reverse=True)
            self.ranked[slot] = choices = choices[:_CHOICES]
        return choices

    def _bound(self, slots: Slots) -> float:
        """The most that any hand of a family can weigh."""
        bound = 1.0
        for slot in slots:
            bound *= self._choices(slot)[0][0]
        return bound

    def _extend(self, beam: list[Partial], choices: list[Choice], floor: float) -> list[Partial]:
        extended: dict[bytes, float] = {}
        for weight, used in beam:
            for likelihood, group, bonus in choices:
                if weight * likelihood <= floor:
                    break
                likelihood = weight * self._likelihood(group, bonus, used)
                if likelihood > floor:
                    target = used
                    for tile in group:
                        target = with_tile(target, tile)
                    extended.setdefault(target, likelihood)
        return sorted(zip(extended.values(), extended, strict=True), reverse=True)

    def _keep(self, weight: float, target: bytes) -> None:
        if weight > self.floor and target not in self.found:
            self.found[target] = weight = weight * self._fan_factor(target)
            self.floor = max(self.floor, weight * _NEGLIGIBLE)

    def _fan_factor(self, target: bytes) -> float:
        """1 if the hand would win on a discard, less if only in some ways, and 0 if in none."""
        lacking = [tile for tile in range(FIRST_FLOWER) if target[tile] > self.hand[tile]]
        if not lacking:
            return 0.0  # it is complete now; were that enough, the bot would have won
        last, least = lacking[0], self.rules.min_fan
        last_of_kind = len(lacking) == 1 and self.unseen[last] == 1
        waiting = without_tile(target, last)
        score = score_win(
            waiting,
            self.melds,
            last,
            False,
            self.seat_wind,
            self.round_wind,
            0,
            last_of_kind,
            False,
            False,
            self.rules.scoring,
        )
        assert score is not None
        concealment = sum([fan.points for fan in score.fans if fan.id == CONCEALED_HAND])
        if score.total - (concealment if len(lacking) > 1 else 0) >= least:
            return 1.0
        if score.total >= least:
            return _IF_CONCEALED
        return _IF_SELF_DRAWN if score.total + (concealment or 1) >= least else 0.0


def special_hands(hand: bytes) -> Iterator[Group]:
    """Seven Pairs, Thirteen Orphans, and Honours and Knitted Tiles, where they are near."""
    pairs = [tile for tile in range(FIRST_FLOWER) for _ in range(hand[tile] // 2)]
    if len(pairs) >= 4:
        singles = [tile for tile in range(FIRST_FLOWER) if hand[tile] % 2]
        for more in combinations(singles, 7 - len(pairs)):
            yield tuple(sorted((*pairs, *more) * 2))
    if sum(hand[tile] > 0 for tile in ORPHANS) >= 9:
        yield from (tuple(sorted((*ORPHANS, paired))) for paired in ORPHANS)
    for straight in KNITTED_STRAIGHTS:
        kinds = (*sum(straight, ()), *range(FIRST_WIND, FIRST_FLOWER))
        held = [tile for tile in kinds if hand[tile]]
        if len(held) >= 9:
            for more in combinations([t for t in kinds if not hand[t]], 14 - len(held)):
                yield (*held, *more)
