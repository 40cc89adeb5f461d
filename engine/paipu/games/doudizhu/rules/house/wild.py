"""Wild cards (癞子): the four cards of a rank that chance picks stand for any rank but the jokers.

The kernel says which plays they make, and how soft bombs rank.
"""

from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu._ext.doudizhu.hands import counts_of, mask_of, select, sorted_cards
from paipu._ext.doudizhu.plays import beats, is_allowed
from paipu._ext.doudizhu.wild import (
    WildCatalogue,
    cards_of,
    classify_wild,
    is_soft_bomb,
    lacking,
)
from paipu.core.model.events import Event
from paipu.games.doudizhu.counts import counts_in, is_counts, ranks_text, without_rank
from paipu.games.doudizhu.event_cache import played
from paipu.games.doudizhu.rules.actions import PASS, Play, checked
from paipu.games.doudizhu.rules.house import refusals
from paipu.games.doudizhu.rules.house.events import PlayedWild, WildChosen
from paipu.games.doudizhu.rules.reducer import apply_play
from paipu.games.doudizhu.rules.setup import unknown_cards, with_unknown_cards
from paipu.games.doudizhu.rules.state import NO_RANK, State
from paipu.pieces.cards.card import DECK, RANKS, SMALL_JOKER

WILD_CATALOGUE = WildCatalogue(Play)
_RANK_OF = tuple([card.rank for card in DECK])


def chosen(stacked: int, chance: Chance) -> WildChosen:
    """Once there is a landlord, chance picks a rank from 3 to 2, unless the setup gave one."""
    if stacked == NO_RANK and not chance.seeded:
        raise refusals.no_wild_rank()
    rank: Any = RANKS[chance.below(SMALL_JOKER) if stacked == NO_RANK else stacked]
    return WildChosen(rank)


def legal(state: State, seat: int) -> tuple[Any, ...]:
    hand, first = counts_of(state.hand(seat)), PASS if state.to_beat else None
    return WILD_CATALOGUE.plays(hand, state.wild, state.to_beat, state.variant, first)


def random_action(state: State, seat: int, last: Any, rng: BotRandom) -> Any:
    """The one of `legal`, or `last` after them, that `rng` chooses."""
    hand, first = counts_of(state.hand(seat)), PASS if state.to_beat else None
    return WILD_CATALOGUE.pick(hand, state.wild, state.to_beat, state.variant, first, last, rng)


def decide(state: State, seat: int, play: Play) -> tuple[Event, ...]:
    """As in the plain game, the cards must be held, make a play, and beat the last one."""
    counts, named = play.counts, play.wild
    if not is_counts(counts) or not (named is None or is_counts(named)):
        checked(play)
    filled = _natural_first(state, seat, counts) if named is None else named
    filled = without_rank(filled, state.wild)  # a wild card that is itself fills nothing
    reading = classify_wild(counts, filled, state.wild)
    if not is_allowed(reading, state.variant):
        raise refusals.not_a_wild_play(state, seat, checked(play), filled)
    wanted = cards_of(counts, filled, state.wild)
    cards = select(state.hand(seat), wanted, play.cards)
    if not cards:
        cards = with_unknown_cards(state, seat, Play(wanted, checked(play).cards))
        if not cards:
            raise refusals.wild_not_held(state, seat, play, wanted)
    if state.to_beat and not beats(reading, state.to_beat):
        raise refusals.wild_too_low(state, seat, Play(counts, (), filled))
    return (_played_wild(seat, cards, filled, state.wild),) if filled else played(seat, cards)


def apply(state: State, event: Any) -> None:
    cards = mask_of(event.cards)
    counts = counts_in(event.ranks) if type(event) is PlayedWild else counts_of(cards)
    reading = classify_wild(counts, lacking(counts, counts_of(cards)), state.wild)
    apply_play(state, event, cards, reading)
    state.soft_bombs += is_soft_bomb(reading)


def bomb_factors(state: State) -> tuple[tuple[str, int], ...]:
    """A soft bomb doubles the stake. Any other, and the rocket, multiplies it by 4."""
    soft, others = state.soft_bombs, state.bombs - state.soft_bombs
    named = ("soft bombs", 2**soft), ("bombs", 4**others)
    return tuple([factor for factor in named if factor[1] > 1])


def _natural_first(state: State, seat: int, counts: int) -> int:
    """The ranks that wild cards fill in a play that does not name them: those not held."""
    unknown = unknown_cards(state) if state.unknown[seat] else 0
    return lacking(counts, counts_of(state.hand(seat) | unknown))


def _played_wild(seat: int, mask: int, filled: int, rank: int) -> PlayedWild:
    """The wild cards, from the highest suit, take the filled ranks from the highest."""
    cards, to_fill = sorted_cards(mask, DECK), list(ranks_text(filled))
    ranks = [to_fill.pop() if to_fill and card // 4 == rank else _RANK_OF[card] for card in cards]
    return PlayedWild(seat, cards, "".join(ranks))
