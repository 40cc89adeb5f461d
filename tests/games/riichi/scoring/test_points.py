"""Payments, against the table that players learn."""

import pytest

from paipu.games.riichi.scoring.points import (
    base_points,
    limit_of,
    limit_text,
    ron_payment,
    tsumo_payment,
)


@pytest.mark.parametrize(
    ("han", "fu", "yakuman", "limit", "ron", "dealers_ron", "tsumo"),
    [
        (1, 30, 0, None, 1000, 1500, (300, 500)),
        (3, 25, 0, None, 3200, 4800, (800, 1600)),
        (2, 110, 0, None, 7100, 10600, (1800, 3600)),
        (3, 60, 0, None, 7700, 11600, (2000, 3900)),
        (4, 30, 0, None, 7700, 11600, (2000, 3900)),
        (3, 70, 0, "mangan", 8000, 12000, (2000, 4000)),
        (5, 20, 0, "mangan", 8000, 12000, (2000, 4000)),
        (6, 30, 0, "haneman", 12000, 18000, (3000, 6000)),
        (7, 30, 0, "haneman", 12000, 18000, (3000, 6000)),
        (8, 30, 0, "baiman", 16000, 24000, (4000, 8000)),
        (10, 30, 0, "baiman", 16000, 24000, (4000, 8000)),
        (11, 30, 0, "sanbaiman", 24000, 36000, (6000, 12000)),
        (12, 30, 0, "sanbaiman", 24000, 36000, (6000, 12000)),
        (13, 30, 0, "yakuman", 32000, 48000, (8000, 16000)),
        (26, 30, 0, "yakuman", 32000, 48000, (8000, 16000)),
        (26, 30, 2, "yakuman", 64000, 96000, (16000, 32000)),
    ],
)
def test_what_han_and_fu_pay(han, fu, yakuman, limit, ron, dealers_ron, tsumo):
    base = base_points(han, fu, yakuman)
    assert limit_of(base) == limit
    assert (ron_payment(base, False), ron_payment(base, True)) == (ron, dealers_ron)
    assert (tsumo_payment(base, False), tsumo_payment(base, True)) == tsumo


def test_a_limit_is_named_in_either_language():
    assert [limit_text("haneman", lang) for lang in ("en", "zh")] == ["haneman", "跳满"]
    assert limit_text(None, "zh") == ""
