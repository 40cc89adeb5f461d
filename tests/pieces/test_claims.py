"""The round of claims, apart from any game."""

from collections import namedtuple
from itertools import permutations

import pytest

from paipu.pieces.claims import ClaimRound

Answer = namedtuple("Answer", "seat claim")


def answered(*answers):
    claims = ClaimRound(tuple(sorted(seat for seat, _ in answers)))
    for answer in answers:
        claims = claims.with_answer(Answer(*answer))
    return claims


def test_a_round_is_settled_by_its_last_answer():
    asked = ClaimRound((1, 3))
    half = asked.with_answer(Answer(3, "win"))
    assert (half.waiting, half.is_settled()) == ((1,), False)
    assert half.answers == (None, None, None, (3, "win"))
    assert half.with_answer(Answer(1, "pass")).is_settled()
    assert asked == ClaimRound((1, 3))


@pytest.mark.parametrize(
    ("answers", "seats"),
    [
        ([(3, "pass"), (0, "pass")], []),
        ([(3, "chow"), (0, "pass")], [3]),
        ([(3, "chow"), (1, "pung")], [1]),
        ([(3, "chow"), (1, "kong")], [1]),
        ([(3, "chow"), (0, "kong"), (1, "win")], [1]),
        ([(3, "win"), (0, "pung"), (1, "win")], [3, 1]),
    ],
)
def test_the_strongest_claims_come_nearest_first_in_whatever_order_they_were_made(answers, seats):
    (claims,) = {answered(*order) for order in permutations(answers)}
    assert [answer.seat for answer in claims.strongest(2)] == seats
