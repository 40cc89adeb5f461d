"""Winning hands, generated and public, and the same as each oracle takes them.

A win is `(hand, tile, how)`, where `how` has the keywords of `score`.
"""

import json
import random
import tarfile
from collections import Counter

from paipu.games.riichi.hand import Hand
from paipu.games.riichi.tiles import RED_OF, TILES, parse_tiles, write_tiles
from tests.support import public_records

KINDS = TILES[:34]
ORPHANS = parse_tiles("19m19p19s1234567z")
# The oracles number the 136 tiles, with the white dragon first and each red five as copy 0.
ORACLE_KINDS = parse_tiles("123456789m123456789p123456789s1234567z")
# Drawing from few kinds is what makes the rare yaku, and hands with many readings.
POOLS = [KINDS] * 4 + [
    parse_tiles(text)
    for text in (
        "123456789m",
        "123456789p",
        "123456789s1234567z",
        "123456789p55z",
        "2345678m2345678p2345678s",
        "123789m123789p123789s",
        "123789m123p789s1234567z",
        "19m19p19s",
        "19m19p19s1234567z",
        "1234567z",
        "1234z123m",
        "567z345p",
        "23468s6z",
        "345m345p345s",
        "25m25p25s",
        "12345m789p",
    )
]


def random_sets(rng, pool):
    """The concealed tiles, and each meld's brackets and tiles."""
    runs = [t for t in pool if t < 27 and t % 9 < 7 and t + 1 in pool and t + 2 in pool]
    run_rate = rng.choice([0, 0.5, 0.8, 1]) if runs else 0
    call_rate, kan_rate = rng.choice([0, 0, 0.4, 0.9]), rng.choice([0, 0.1, 0.1, 0.8])
    concealed, melds = [rng.choice(pool)] * 2, []
    for _ in range(4):
        if rng.random() < run_rate:
            lowest = rng.choice(runs)
            tiles = list(KINDS[lowest : lowest + 3])
        else:
            tiles = [rng.choice(pool)] * (3 + (rng.random() < kan_rate))
        if rng.random() < call_rate:
            melds.append(("[]", tiles))
        elif len(tiles) == 4:
            melds.append(("()", tiles))
        else:
            concealed += tiles
    return concealed, melds


def random_tiles(rng):
    pool, shape = rng.choice(POOLS), rng.random()
    if shape < 0.01:
        return [*ORPHANS, rng.choice(ORPHANS)], []
    if shape < 0.02:
        gates = parse_tiles("1112345678999" + rng.choice("mps"))
        return [*gates, rng.choice(gates)], []
    if shape < 0.08 and len(set(pool)) >= 7:
        return rng.sample(sorted(set(pool)), 7) * 2, []
    while True:
        concealed, melds = random_sets(rng, pool)
        if max(copies_of(concealed, melds).values()) <= 4:
            return concealed, melds


def copies_of(concealed, melds):
    return Counter(concealed + [tile for _, tiles in melds for tile in tiles])


def random_indicators(rng, copies, count):
    indicators = []
    while len(indicators) < count:
        tile = rng.choice(KINDS)
        if copies[tile] < 4:
            copies[tile] += 1
            indicators.append(tile)
    return tuple(indicators)


def random_conditions(rng, melds, copies, tile):
    kans = sum(len(tiles) == 4 for _, tiles in melds)
    tsumo = rng.random() < 0.45
    riichi = all(brackets == "()" for brackets, _ in melds) and rng.random() < 0.5
    double_riichi = riichi and rng.random() < 0.1
    about_kan = bool(kans if tsumo else copies[tile] == 1) and rng.random() < 0.1
    last_tile = not about_kan and rng.random() < 0.05
    too_late = (about_kan and tsumo) or (double_riichi and (melds or last_tile))
    return {
        "tsumo": tsumo,
        "riichi": riichi,
        "seat_wind": rng.choice("ESWN"),
        "round_wind": rng.choice("ESWN"),
        "indicators": random_indicators(rng, copies, 1 + kans),
        "ura_indicators": random_indicators(rng, copies, 1 + kans),
        "double_riichi": double_riichi,
        "ippatsu": riichi and not too_late and rng.random() < 0.2,
        "last_tile": last_tile,
        "about_kan": about_kan,
        "first_draw": tsumo and not (melds or riichi or last_tile) and rng.random() < 0.1,
        "honba": rng.choice([0, 0, 1, 3]),
        "open_tanyao": rng.random() < 0.8,
        "variant": rng.choice(["tenhou", "majsoul"]),
    }


def random_wins(seed=0):
    """Complete hands without end. Some have no yaku."""
    rng = random.Random(seed)
    while True:
        concealed, melds = random_tiles(rng)
        rng.shuffle(concealed)
        copies = copies_of(concealed, melds)
        reds = [five for five in RED_OF if rng.random() < copies[five] / 4]
        how = random_conditions(rng, melds, copies, concealed[-1])
        groups = [concealed, *(tiles for _, tiles in melds)]
        for five in reds:
            tiles = rng.choice([tiles for tiles in groups if five in tiles])
            tiles[tiles.index(five)] = RED_OF[five]
        written = [opening + write_tiles(tiles) + closing for (opening, closing), tiles in melds]
        yield Hand.parse(" ".join([write_tiles(concealed[:-1]), *written])), concealed[-1], how


def public_cases():
    with tarfile.open(public_records("riichi") / "records.tar.gz") as archive:
        member = next(each for each in archive if each.name.endswith("score_cases.json"))
        return json.load(archive.extractfile(member))["cases"]


def tile_of(number):
    kind = ORACLE_KINDS[number // 4]
    return RED_OF.get(kind, kind) if number % 4 == 0 else kind


def public_win(case):
    concealed = [tile_of(number) for number in case["tiles_136"]]
    if len(concealed) % 3 == 2:
        concealed.remove(tile_of(case["win_tile_136"]))
    written = [
        ("[{}]" if meld["opened"] else "({})").format(write_tiles(map(tile_of, meld["tiles"])))
        for meld in case["melds"]
    ]
    given = case["conditions"]
    how = {
        **{key: given[key] for key in ("tsumo", "riichi", "double_riichi", "ippatsu", "honba")},
        "seat_wind": "ESWN"[given["player_wind"]],
        "round_wind": "ESWN"[given["round_wind"]],
        "indicators": tuple(map(tile_of, case["dora_indicators"])),
        "ura_indicators": tuple(map(tile_of, case["ura_indicators"])),
        "last_tile": given["haitei"] or given["houtei"],
        "about_kan": given["rinshan"] or given["chankan"],
        "first_draw": given["tsumo_first_turn"],
        "variant": "majsoul",
    }
    hand = Hand.parse(" ".join([write_tiles(concealed), *written]))
    return hand, tile_of(case["win_tile_136"]), how


def numbered(*groups):
    """Each group of tiles as the oracles' numbers, none of which comes twice."""
    taken = Counter()

    def number(tile):
        taken[tile] += 1
        return 4 * ORACLE_KINDS.index(tile.kind) + (0 if tile.is_red else 4 - taken[tile])

    return [[number(tile) for tile in tiles] for tiles in groups]


def ask_mahjong(hand, tile, how):
    """The `mahjong` package's answer."""
    from mahjong.hand_calculating.hand import HandCalculator
    from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
    from mahjong.meld import Meld

    concealed, winning, *laid = numbered(hand.tiles, [tile], *hand.meld_tiles)
    forms = {"chow": Meld.CHI, "pung": Meld.PON, "kong": Meld.KAN, "concealed_kong": Meld.KAN}
    tsumo, dealer = how["tsumo"], how["seat_wind"] == "E"
    config = HandConfig(
        is_tsumo=tsumo,
        is_riichi=how["riichi"],
        is_daburu_riichi=how["double_riichi"],
        is_ippatsu=how["ippatsu"],
        is_rinshan=how["about_kan"] and tsumo,
        is_chankan=how["about_kan"] and not tsumo,
        is_haitei=how["last_tile"] and tsumo,
        is_houtei=how["last_tile"] and not tsumo,
        is_tenhou=how["first_draw"] and dealer,
        is_chiihou=how["first_draw"] and not dealer,
        player_wind=27 + "ESWN".index(how["seat_wind"]),
        round_wind=27 + "ESWN".index(how["round_wind"]),
        tsumi_number=how["honba"],
        options=OptionalRules(
            has_open_tanyao=how["open_tanyao"],
            has_aka_dora=True,
            has_double_yakuman=how["variant"] == "majsoul",
            limit_to_sextuple_yakuman=False,
        ),
    )
    return HandCalculator.estimate_hand_value(
        concealed + winning + [number for tiles in laid for number in tiles],
        winning[0],
        melds=[
            Meld(forms[meld.kind], tiles, opened=meld.kind != "concealed_kong")
            for meld, tiles in zip(hand.melds, laid, strict=True)
        ],
        dora_indicators=numbered(how["indicators"])[0],
        ura_dora_indicators=numbered(how["ura_indicators"])[0],
        config=config,
    )
