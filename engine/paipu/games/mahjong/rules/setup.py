"""Lays out the tiles that a setup names, and leaves the rest to chance."""

from collections import Counter
from collections.abc import Iterable, Sequence

from paipu._errors import PaipuError
from paipu._ext.core.chance import Chance
from paipu.games.mahjong.rules.events import Dealt
from paipu.games.mahjong.rules.options import Rules, Setup
from paipu.pieces.tiles.hand import HAND_SIZE
from paipu.pieces.tiles.tile import FLOWERS, FOUR_OF_EACH, Tile, parse_tiles

PRIVATE_WALL = 21  # what is left of a seat's 34 once its hand is dealt

Pile = tuple[Tile | None, ...]


def full_set(rules: Rules) -> tuple[Tile, ...]:
    """The 144 tiles, or the 136, in index order."""
    return FOUR_OF_EACH + FLOWERS if rules.flowers else FOUR_OF_EACH


def arrange(rules: Rules, setup: Setup, chance: Chance) -> Dealt:
    if not chance.seeded and 2 <= (count := len(setup.hands)) < rules.seats:
        raise PaipuError(
            f"bad setup: it has {count} hands for {rules.seats} seats; "
            f"give each seat's, or for {count} players use the rule seats={count}"
        )
    hands = [_hand(text, seat, chance) for seat, text in _by_seat(rules, setup.hands, "hands")]
    piles = [*hands, *_walls(rules, setup)]
    _check_copies(rules, setup, piles)
    if chance.seeded:
        piles = filled(rules, piles, chance)
    dealt = tuple([tuple(sorted(_known([hand]))) for hand in piles[: rules.seats]])
    return Dealt(_dealer(rules, setup, chance), dealt, tuple(piles[rules.seats :]))


def filled(rules: Rules, piles: Sequence[Pile], chance: Chance) -> list[Pile]:
    """The piles with their gaps filled, by chance, from the tiles that none of them holds."""
    rest = iter(chance.shuffle((Counter(full_set(rules)) - Counter(_known(piles))).elements()))
    return [tuple([next(rest) if tile is None else tile for tile in pile]) for pile in piles]


def _known(piles: Iterable[Pile]) -> list[Tile]:
    return [tile for pile in piles for tile in pile if tile is not None]


def _by_seat(rules: Rules, texts: Sequence[str | None], what: str) -> list[tuple[int, str | None]]:
    if len(texts) > rules.seats:
        raise PaipuError(f"bad setup: it has {len(texts)} {what} for {rules.seats} seats")
    return list(enumerate([*texts, *[None] * (rules.seats - len(texts))]))


def _tiles(text: str | None, what: str) -> Pile:
    try:
        return parse_tiles(text or "")
    except PaipuError as error:
        raise PaipuError(f"bad setup: {what}: {error}") from None


def _hand(text: str | None, seat: int, chance: Chance) -> Pile:
    tiles = _tiles(text, f"hand {seat}")
    if not tiles and chance.seeded:
        return (None,) * HAND_SIZE
    if len(tiles) != HAND_SIZE:
        advice = "; the dealer's fourteenth goes first in the wall" if len(tiles) == 14 else ""
        raise PaipuError(f"bad setup: hand {seat} has {len(tiles)} tiles, not {HAND_SIZE}{advice}")
    return tiles


def _walls(rules: Rules, setup: Setup) -> list[Pile]:
    if rules.wall == "duplicate":
        if setup.wall or setup.replacements:
            raise PaipuError("bad setup: with duplicate walls, give each seat's draws in `walls`")
        return [
            _wall(_tiles(text, f"wall {seat}"), (), PRIVATE_WALL, f"wall {seat}")
            for seat, text in _by_seat(rules, setup.walls, "walls")
        ]
    if any(setup.walls):
        raise PaipuError("bad setup: `walls` needs the rule wall=duplicate; or give one `wall`")
    size = len(full_set(rules)) - HAND_SIZE * rules.seats
    back = _tiles(setup.replacements, "replacements")
    return [_wall(_tiles(setup.wall, "wall"), back, size, "the wall")]


def _wall(front: Pile, back: Pile, size: int, what: str) -> Pile:
    named = len(front) + len(back)
    if named > size:
        raise PaipuError(f"bad setup: {what} holds {size} tiles, but {named} are given for it")
    return front + (None,) * (size - named) + back[::-1]


def _check_copies(rules: Rules, setup: Setup, piles: Sequence[Pile]) -> None:
    copies, named = Counter(full_set(rules)), Counter(_known(piles))
    for tile in named - copies:
        limit = f"the set has {copies[tile]}" if copies[tile] else "these rules have no flowers"
        held = [(parse_tiles(text or "").count(tile), name) for name, text in _parts(setup)]
        where = ", ".join(f"{count} in {name}" for count, name in held if count)
        raise PaipuError(f"bad setup: it has {named[tile]} of {tile}, and {limit}: {where}")


def _parts(setup: Setup) -> list[tuple[str, str | None]]:
    return [
        *[(f"hand {seat}", text) for seat, text in enumerate(setup.hands)],
        *[(f"wall {seat}", text) for seat, text in enumerate(setup.walls)],
        ("the wall", setup.wall),
        ("the replacements", setup.replacements),
    ]


def _dealer(rules: Rules, setup: Setup, chance: Chance) -> int:
    if setup.dealer is None:
        if rules.dealer is not None:
            return rules.dealer
        return chance.below(rules.seats) if chance.seeded else 0
    if setup.dealer >= rules.seats:
        raise PaipuError(f"bad setup: the dealer is a seat from 0 to {rules.seats - 1}")
    if rules.dealer not in (None, setup.dealer):
        raise PaipuError(
            f"bad setup: its dealer is {setup.dealer}, but the rules say {rules.dealer}"
        )
    return setup.dealer
