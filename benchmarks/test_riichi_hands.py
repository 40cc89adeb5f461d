"""Scoring one hand at a time, beside riichienv, over the same hands.

Each round is 2,000 hands, already in the form that the function takes: real wins, or generated ones
that are rich in rare yaku and in readings. riichienv is called at its native layer, which is faster
than its public one, with its evaluator and its conditions made beforehand.
"""

from itertools import cycle, islice

import pytest

from paipu.games.riichi.scoring.api import score
from tests.games.riichi.scoring.wins import numbered, public_cases, public_win, random_wins

HANDS = 2000
POOLS = {"real": lambda: cycle(map(public_win, public_cases())), "generated": random_wins}
KEYWORDS = (
    *("tsumo", "riichi", "seat_wind", "round_wind", "indicators", "ura_indicators"),
    *("double_riichi", "ippatsu", "last_tile", "about_kan", "first_draw", "honba"),
)


def score_each(wins):
    for hand, tile, tsumo, riichi, seat, wind, dora, ura, double, one, last, kan, first, n in wins:
        score(
            hand,
            tile,
            tsumo=tsumo,
            riichi=riichi,
            seat_wind=seat,
            round_wind=wind,
            indicators=dora,
            ura_indicators=ura,
            double_riichi=double,
            ippatsu=one,
            last_tile=last,
            about_kan=kan,
            first_draw=first,
            honba=n,
        )


def calc_each(wins):
    for evaluator, tile, indicators, ura_indicators, conditions in wins:
        evaluator.calc(tile, indicators, ura_indicators, conditions)


def rival_win(native, hand, tile, how):
    concealed, winning, *laid = numbered(hand.tiles, [tile], *hand.meld_tiles)
    types = native.MeldType
    forms = {"chow": types.Chi, "pung": types.Pon, "kong": types.Daiminkan}
    melds = [
        native.Meld(forms.get(meld.kind, types.Ankan), tiles, meld.kind in forms)
        for meld, tiles in zip(hand.melds, laid, strict=True)
    ]
    winds = [native.Wind.East, native.Wind.South, native.Wind.West, native.Wind.North]
    tsumo = how["tsumo"]
    conditions = native.Conditions(
        **{key: how[key] for key in ("tsumo", "riichi", "double_riichi", "ippatsu", "honba")},
        haitei=how["last_tile"] and tsumo,
        houtei=how["last_tile"] and not tsumo,
        rinshan=how["about_kan"] and tsumo,
        chankan=how["about_kan"] and not tsumo,
        tsumo_first_turn=how["first_draw"],
        player_wind=winds["ESWN".index(how["seat_wind"])],
        round_wind=winds["ESWN".index(how["round_wind"])],
    )
    indicators = numbered(how["indicators"], how["ura_indicators"])
    return native.HandEvaluator(concealed, melds), winning[0], *indicators, conditions


@pytest.mark.parametrize("engine", ["paipu", "riichienv"])
@pytest.mark.parametrize("pool", POOLS)
def test_riichi_score(benchmark, pool, engine):
    benchmark.group = f"riichi score, {pool} wins"
    wins = list(islice(POOLS[pool](), HANDS))
    if engine == "paipu":
        benchmark(score_each, [(hand, tile, *map(how.get, KEYWORDS)) for hand, tile, how in wins])
    else:
        native = pytest.importorskip("riichienv._riichienv")
        benchmark(calc_each, [rival_win(native, *win) for win in wins])
