"""From han and fu to what each seat pays."""

from paipu._words import say

MANGAN_BASE = 2000
YAKUMAN_BASE = 8000
HONBA_POINTS = 300  # for each, from the discarder, or shared by the three who pay a tsumo

# The fewest han, the basic points, and the names.
_LIMITS = (
    (13, YAKUMAN_BASE, "yakuman", "役满"),
    (11, 6000, "sanbaiman", "三倍满"),
    (8, 4000, "baiman", "倍满"),
    (6, 3000, "haneman", "跳满"),
    (5, MANGAN_BASE, "mangan", "满贯"),
)
_CHINESE = {name: chinese for _, _, name, chinese in _LIMITS}


def base_points(han: int, fu: int, yakuman: int) -> int:
    """The basic points, of which every payment is a multiple. None is rounded up to a mangan."""
    if yakuman:
        return YAKUMAN_BASE * yakuman
    if han >= 5:
        for fewest_han, base, _, _ in _LIMITS:
            if han >= fewest_han:
                return base
    return min(fu << (han + 2), MANGAN_BASE)


def limit_of(base: int) -> str | None:
    """The name of the limit that these basic points reach, if any."""
    for _, least, name, _ in _LIMITS:
        if base >= least:
            return name
    return None


def limit_text(limit: str | None, lang: str) -> str:
    return "" if limit is None else say(lang, limit, _CHINESE[limit])


def ron_payment(base: int, dealer_wins: bool) -> int:
    return _in_hundreds(base * (6 if dealer_wins else 4))


def tsumo_payment(base: int, dealer_involved: bool) -> int:
    """What one seat pays. It is twice as much if either it or the winner is the dealer."""
    return _in_hundreds(base * (2 if dealer_involved else 1))


def _in_hundreds(points: int) -> int:
    return (points + 99) // 100 * 100
