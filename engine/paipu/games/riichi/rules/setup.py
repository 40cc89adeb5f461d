"""Lays out the tiles that a setup names, and compares them with its source's seed."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from paipu._errors import PaipuError
from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import count_tiles
from paipu.games.riichi.rules.events import Arranged, Layout
from paipu.games.riichi.rules.options import Deal, Rules, Setup
from paipu.games.riichi.rules.rounds import hand_label, round_number
from paipu.games.riichi.rules.walls import (
    DEALT,
    DRAWS,
    INDICATORS,
    full_set,
    read_source_seed,
    tenhou_layout,
)
from paipu.games.riichi.tiles import TILES, Tile, parse_tiles, write_tiles
from paipu.pieces.tiles.hand import HAND_SIZE

# The parts of a wall in order: the setup's key, what one tile of it is called, and its size.
_WALL_PARTS = (
    ("wall", "draw", DRAWS),
    ("replacements", "replacement", 4),
    ("indicators", "indicator", 5),
    ("ura_indicators", "ura indicator", 5),
)
_COPIES = {red_fives: count_tiles(full_set(red_fives)) for red_fives in (False, True)}


class ImpossibleDeal(PaipuError):
    """Someone else's record of a hand has more of a tile than there are."""

    code = "wrong_deal"  # of its finding


class Arrangement(NamedTuple):
    arranged: Arranged
    differences: tuple[str | None, ...]  # for each hand, how it departs from the source's seed


@lru_cache(maxsize=2)  # an import and its audit come one after the other
def arrange(rules: Rules, setup: Setup, seeded: bool) -> Arrangement:
    """Without `seeded`, nothing is left to chance, so each hand needs its deal and an indicator."""
    try:
        seed = None if setup.source_seed is None else read_source_seed(setup.source_seed)
    except PaipuError as error:
        raise PaipuError(f"bad setup: {error}") from None
    hands: list[tuple[Layout | None, str | None]] = []
    for number, deal in enumerate((setup, *setup.later)):
        try:
            if seed is None:
                hands.append((_checked(rules, deal, seeded), None))
            else:
                hands.append(_beside_seed(rules, deal, seed, number, seeded))
        except PaipuError as error:
            label = hand_label(number + 1, round_number(deal.round), deal.honba or 0)
            if type(error) is ImpossibleDeal:
                raise ImpossibleDeal(f"{label}: {error}") from None
            raise PaipuError(f"bad setup: {f'{label}: ' if setup.later else ''}{error}") from None
    layouts, differences = zip(*hands, strict=True)
    return Arrangement(Arranged(layouts, seed, setup.excerpt), differences)


def filled(rules: Rules, layout: Layout, chance: Chance) -> Layout:
    """The layout with its gaps filled, by chance, from the tiles that it does not hold."""
    unused = Counter(full_set(rules.red_fives)) - Counter(filter(None, layout))
    rest = iter(chance.shuffle(unused.elements()))
    return tuple([next(rest) if tile is None else tile for tile in layout])


def _beside_seed(
    rules: Rules, deal: Deal, seed: bytes, number: int, seeded: bool
) -> tuple[Layout | None, str | None]:
    """A record that departs from its seed is played as it is written, where tiles allow that."""
    layout = _layout(deal)
    if number and deal.round is None and any(layout[:DEALT]):
        raise PaipuError("with a source_seed, give the round of each hand whose tiles are given")
    derived = tenhou_layout(seed, number, round_number(deal.round) % 4, rules.red_fives)
    difference = _difference(layout, derived)
    is_playable = difference and not _surplus(rules, layout) and all(layout[:DEALT])
    if seeded and difference and not is_playable:  # no audit of such a game would tell of it
        raise PaipuError(f"{difference}; leave out source_seed to arrange other tiles")
    return layout if is_playable else None, difference


def _layout(deal: Deal) -> Layout:
    layout: tuple[Tile | None, ...] = ()
    for seat, text in enumerate((*deal.hands, None, None, None, None)[:4]):
        tiles = _tiles(text, f"seat {seat}'s tiles")
        if tiles and len(tiles) != HAND_SIZE:
            advice = "; the dealer's fourteenth goes first in the wall" if len(tiles) == 14 else ""
            raise PaipuError(f"seat {seat} has {len(tiles)} tiles, not {HAND_SIZE}{advice}")
        layout += tiles or (None,) * HAND_SIZE
    for key, _, size in _WALL_PARTS:
        tiles = _tiles(getattr(deal, key), key)
        if len(tiles) > size:
            raise PaipuError(f"{key} holds {size} tiles, but {len(tiles)} are given for it")
        layout += tiles + (None,) * (size - len(tiles))
    return layout


def _tiles(text: str | None, what: str) -> tuple[Tile, ...]:
    try:
        return parse_tiles(text or "")
    except PaipuError as error:
        raise PaipuError(f"{what}: {error}") from None


def _checked(rules: Rules, deal: Deal, seeded: bool) -> Layout:
    layout = _layout(deal)
    if surplus := _surplus(rules, layout):
        if deal.reported is not None:
            raise ImpossibleDeal(surplus.partition(";")[0])
        raise PaipuError(surplus)
    if not seeded and None in layout[:DEALT]:
        raise PaipuError(f"with no seed, it needs seat {layout.index(None) // HAND_SIZE}'s tiles")
    if not seeded and layout[DEALT + INDICATORS] is None:
        raise PaipuError("with no seed, it needs the first dora indicator, in indicators")
    return layout


def _surplus(rules: Rules, layout: Layout) -> str | None:
    """Which tile the layout has too many of, if any."""
    named = count_tiles([tile for tile in layout if tile is not None])
    for tile, count, most in zip(TILES, named, _COPIES[rules.red_fives], strict=False):
        if count > most:
            limit = f"the set has {most}" if most else "these rules have no red fives"
            red = " besides the red one; write that with a 0" if most == 3 else ""
            return f"it has {count} of {tile}, and {limit}{red}"
    return None


def _difference(layout: Layout, derived: Sequence[Tile]) -> str | None:
    """The first of the layout's tiles that is not the seed's, in words."""
    for seat in range(4):
        share = slice(HAND_SIZE * seat, HAND_SIZE * (seat + 1))
        given = [tile for tile in layout[share] if tile is not None]
        if given and sorted(given) != sorted(derived[share]):
            theirs, ours = write_tiles(given), write_tiles(derived[share])
            return f"the record deals seat {seat} {theirs}, but its seed gives {ours}"
    start = DEALT
    for _, name, size in _WALL_PARTS:
        for place in range(start, start + size):
            if layout[place] is not derived[place] and layout[place] is not None:
                what = f"{name} {place - start + 1}"
                return (
                    f"the record's {what} is {layout[place]}, but its seed gives {derived[place]}"
                )
        start += size
    return None
