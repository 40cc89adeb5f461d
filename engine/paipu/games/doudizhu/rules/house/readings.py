"""The plays that one set of cards can stand for, where some are wild."""

from typing import Any

from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._ext.doudizhu.wild import WildCatalogue, cards_of, lacking
from paipu.games.doudizhu.counts import counts_in, ranks_text
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.house.events import PlayedWild
from paipu.games.doudizhu.rules.options import HAND_SIZE, KITTY_SIZE

_CATALOGUE = WildCatalogue(Play)


def readings(cards: int, rank: int, over: int, variant: int) -> list[Play]:
    """The plays of all these cards that beat `over`, or all of them for 0."""
    if len(ranks_text(cards)) > HAND_SIZE + KITTY_SIZE:  # no play has so many
        return []
    plays = _CATALOGUE.plays(cards, rank, over, variant, None)
    return [play for play in plays if cards_of(play.counts, play.wild, rank) == cards]


def play_of(event: Any) -> Play:
    """The play that a `Played` or a `PlayedWild` names, without its suits."""
    counts = counts_of(mask_of(event.cards))
    stands_for = counts_in(event.ranks) if type(event) is PlayedWild else counts
    return Play(stands_for, (), lacking(stands_for, counts))
