"""Seeded hands for tests and benchmarks, and the way to put them to PyMahjongGB."""

import random
from collections import Counter
from itertools import permutations

from paipu._ext.tiles.counts import count_tiles
from paipu.games.mahjong import Hand, Meld, Tile
from paipu.pieces.tiles.tile import TILES, WINDS, parse_tiles

KINDS = TILES[:34]
HONOURS = TILES[27:34]
ORPHANS = parse_tiles("19m19p19s1234567z")
KNITS = [parse_tiles(f"147{a}258{b}369{c}") for a, b, c in permutations("mps")]

# Drawing sets from few tiles makes the rare fan common.
POOLS = [
    parse_tiles(text)
    for text in (
        *["123456789m123456789p123456789s1234567z"] * 4,
        *["123456789m123456789p123456789s"] * 2,
        *["123456789m", "123456789p", "123456789s", "123456789m123456789s", "123456789p1234567z"],
        *["1234567z", "1234z123m", "567z789s", "19m19p19s", "19m19p19s1234567z", "23468s6z"],
        *["123m123p123s", "456m456p456s", "789m789p789s", "1234m1234p1234s", "6789m6789p6789s"],
        *["34567m34567p34567s", "2468m2468p2468s", "1234589p245689s5z", "12345m", "456789s"],
        *["1235789p", "123789m123789p123789s", "123789m123789p5s", "123789m123789p123789s15z"],
    )
]


def random_hand(rng, pool=KINDS, melds=0, size=13):
    """A hand dealt from the kinds in `pool`, with this many melds."""
    while True:
        laid = [_random_set(rng, pool, 0.5, 0.4) for _ in range(melds)]
        left = Counter(dict.fromkeys(pool, 4))
        left.subtract(tile for meld in laid for tile in meld.tiles)
        if min(left.values()) >= 0 and left.total() >= size - 3 * melds:
            return Hand(count_tiles(rng.sample([*left.elements()], size - 3 * melds)), tuple(laid))


def _random_set(rng, pool, chow_rate, kong_rate):
    if rng.random() < chow_rate:
        lows = [t for t in pool if t < 27 and t % 9 < 7 and t + 1 in pool and t + 2 in pool]
        if lows:
            return Meld("chow", rng.choice(lows))
    kind = rng.choice(["kong", "concealed_kong"]) if rng.random() < kong_rate else "pung"
    return Meld(kind, rng.choice(pool))


def _sets_and_pair(rng, pool, sets):
    chow_rate = rng.choice([0, 0.5, 0.8, 1])
    kong_rate = rng.choice([0, 0, 0.3, 0.8])
    meld_rate = rng.choice([0, 0.3, 0.7])
    concealed, melds = [rng.choice(pool)] * 2, []
    for _ in range(sets):
        meld = _random_set(rng, pool, chow_rate, kong_rate)
        if len(meld.tiles) == 4 or rng.random() < meld_rate:
            melds.append(meld)
        else:
            concealed += meld.tiles
    return concealed, melds


def _complete_tiles(rng):
    pool, shape = rng.choice(POOLS), rng.random()
    if shape < 0.84:
        return _sets_and_pair(rng, pool, 4)
    if shape < 0.90:
        concealed, melds = _sets_and_pair(rng, pool, 1)
        return [*concealed, *rng.choice(KNITS)], melds
    if shape < 0.97:
        return rng.choices(pool, k=7) * 2, []
    if shape < 0.985:
        return rng.sample(rng.choice(KNITS) + HONOURS, 14), []
    if shape < 0.99:
        return [*ORPHANS, rng.choice(ORPHANS)], []
    suit = rng.choice("mps")
    if shape < 0.993:
        return list(parse_tiles(f"123456789{suit}")[rng.randrange(3) :][:7] * 2), []
    return list(parse_tiles(f"1112345678999{rng.randint(1, 9)}{suit}")), []


def random_win(rng):
    """A hand, the tile that completes it, and the keywords for `score`."""
    while True:
        concealed, melds = _complete_tiles(rng)
        if max(count_tiles(concealed + [tile for meld in melds for tile in meld.tiles])) <= 4:
            break
    tile = concealed.pop(rng.randrange(len(concealed)))
    how = {
        "self_drawn": rng.random() < 0.4,
        "seat_wind": rng.choice(WINDS),
        "round_wind": rng.choice(WINDS),
        "flowers": rng.choice([0, 0, rng.randint(1, 8)]),
        "last_of_kind": rng.random() < 0.15,
        "about_kong": rng.random() < 0.15,
        "last_tile": rng.random() < 0.1,
    }
    return Hand(count_tiles(concealed), tuple(melds)), tile, how


def random_wins(count, seed=0):
    rng = random.Random(seed)
    return (random_win(rng) for _ in range(count))


_BOTZONE = [
    f"{suit}{rank}"
    for suit, size in zip("WBTFJ", (9, 9, 9, 4, 3), strict=True)
    for rank in range(1, size + 1)
]
_PACKS = {"chow": "CHI", "pung": "PENG", "kong": "GANG", "concealed_kong": "GANG"}


def oracle_hand(hand):
    """The arguments of `MahjongShanten`. A chow is named by its middle tile."""
    packs = tuple(
        (_PACKS[meld.kind], _BOTZONE[meld.tiles[1]], int(meld.kind != "concealed_kong"))
        for meld in hand.melds
    )
    return packs, tuple(_BOTZONE[tile] for tile in hand.tiles)


def oracle_win(hand, tile: Tile, how):
    """The arguments of `MahjongFanCalculator`."""
    flags = ("self_drawn", "last_of_kind", "about_kong", "last_tile")
    return (
        *oracle_hand(hand),
        _BOTZONE[tile],
        how.get("flowers", 0),
        *(how.get(flag, False) for flag in flags),
        *(WINDS.index(how.get(wind, "E")) for wind in ("seat_wind", "round_wind")),
    )
