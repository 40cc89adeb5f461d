"""Stakes worked by hand. Seat 0 is the landlord."""

import pytest

import paipu
from tests.games.doudizhu.house_tables import COMBINATIONS, after, with_wild

# Seat 0 holds 3456789TJQKA 2222 AA BR.
QUIET = "3456789TJQKA,pass,pass,AA,pass,pass,222,pass,pass,2,pass,pass,B,pass,pass,R"
PLAIN = "3,4,pass,2,pass,pass,456789TJQKA,pass,pass,222AA,pass,pass,B,pass,pass,R"
BOMBS = "3,4,pass,2222,pass,pass,456789TJQKA,pass,pass,BR,pass,pass,AA"
LOST = "3,8,pass,pass,333444555666777,pass,pass,8"


@pytest.mark.parametrize(
    ("moves", "rules", "scores"),
    [
        (f"call,pass,pass,{PLAIN}", {"landlord": "rob"}, (2, -1, -1)),
        (f"call,rob,pass,rob,{PLAIN}", {"landlord": "rob"}, (8, -4, -4)),  # two robs
        (f"call,rob,rob,rob,{QUIET}", {"landlord": "rob"}, (32, -16, -16)),  # three, and a spring
        (f"call,rob,pass,rob,{LOST}", {"landlord": "rob"}, (-16, 8, 8)),  # an anti-spring
        (f"bid 3,{PLAIN}", {"showing": True}, (6, -3, -3)),
        (f"bid 3,show,{PLAIN}", {"showing": True}, (12, -6, -6)),
        (f"bid 3,show,{BOMBS}", {"showing": True}, (48, -24, -24)),  # 3 × 2 × 2 × 2
        (f"bid 3,pass,pass,pass,{PLAIN}", {"doubling": True}, (6, -3, -3)),
        (f"bid 3,double,pass,pass,{PLAIN}", {"doubling": True}, (12, -6, -6)),
        (f"bid 3,pass,double,pass,{PLAIN}", {"doubling": True}, (9, -6, -3)),
        (f"bid 3,double,pass,double 4,{PLAIN}", {"doubling": True}, (30, -6, -24)),
        (f"bid 3,double 4,double 4,double,{LOST}", {"doubling": True}, (-144, 96, 48)),
        (f"bid 3,{BOMBS}", {"cap": 12}, (24, -12, -12)),  # just at the cap
        (f"bid 3,{BOMBS}", {"cap": 10}, (20, -10, -10)),
        (f"bid 3,{LOST}", {"cap": 5}, (-10, 5, 5)),
        (f"bid 3,double,pass,double 4,{PLAIN}", {"doubling": True, "cap": 20}, (26, -6, -20)),
    ],
)
def test_each_multiplier_and_the_cap(moves, rules, scores):
    assert after(moves, **rules).scores == scores


@pytest.mark.parametrize(
    ("rank", "moves", "factors", "stake"),
    [
        ("8", PLAIN, {}, 1),
        ("8", BOMBS, {"bombs": 16}, 16),  # a natural bomb, and the rocket
        ("2", BOMBS, {"bombs": 16}, 16),  # the four wild cards, and the rocket
        (
            "3",
            "4,5,pass,AAAA,pass,pass,56789TJQK,pass,pass,222B,pass,pass,2,pass,pass,R",
            {"soft bombs": 2},
            2,
        ),
        (
            "3",
            "AAAA,pass,pass,456789TJQK,pass,pass,2222,pass,pass,BR",
            {"soft bombs": 2, "bombs": 16, "spring": 2},
            64,
        ),
    ],
)
def test_a_soft_bomb_doubles_and_any_other_quadruples(rank, moves, factors, stake):
    table = with_wild(rank, moves)
    assert table.scores == (2 * stake, -stake, -stake)
    assert (dict(table.view(None).factors), table.view(None).multiplier) == (factors, stake)


def test_all_the_multipliers_at_once():
    setup = {"hands": ["3456789TJQKA2222B", None, None], "kitty": "AAR", "first": 0}
    moves = "call,rob,pass,rob,double,double 4,pass,show,AAAA,pass,pass,456789TJQK,pass,pass"
    rules = {"landlord": "rob", "doubling": True, "showing": True, "wild": True, "cap": 3000}
    table = after(f"{moves},2222,pass,pass,BR", setup | {"wild_rank": "3"}, **rules)
    # 4 × 2 × 2 × 16 × 2 = 512. Seat 1 would pay 512 × 2 × 4, and seat 2 pays 512 × 2.
    factors = {"robs": 4, "shown": 2, "soft bombs": 2, "bombs": 16, "spring": 2}
    assert dict(table.view(1).factors) == factors
    assert (table.scores, table.view(1).stakes) == ((4024, -3000, -1024), (4024, 3000, 1024))


@pytest.mark.parametrize("rules", COMBINATIONS, ids=str)
def test_scores_sum_to_zero_within_the_cap_and_the_log_audits_clean(rules, tmp_path):
    paipu.simulate("doudizhu", games=5, seed=1, rules=rules, log=tmp_path / "log")
    assert paipu.audit(tmp_path / "log").ok
    for record in paipu.read(tmp_path / "log"):
        assert sum(record.scores) == 0
        assert 0 < sorted(map(abs, record.scores))[1] <= (rules["cap"] or 2**62)


@pytest.mark.parametrize("cap", [0, -1, 1.5, "64", True])
def test_a_cap_is_a_whole_number_above_zero(cap):
    with pytest.raises(paipu.PaipuError, match="cap"):
        after("", cap=cap)
