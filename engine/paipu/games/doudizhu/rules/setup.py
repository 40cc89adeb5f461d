"""Turns a setup's text into a deal, and finds the cards that it left unknown."""

from collections import Counter

from paipu._errors import PaipuError
from paipu._ext.core.chance import Chance
from paipu._ext.doudizhu.hands import counts_of, mask_of, size_of, sorted_cards, take, without
from paipu._ext.doudizhu.wild import lacking
from paipu._words import quoted
from paipu.games.doudizhu.counts import ranks_text
from paipu.games.doudizhu.rules.actions import WHOLE_DECK, Play
from paipu.games.doudizhu.rules.events import Dealt
from paipu.games.doudizhu.rules.notation import read_cards, read_wild_rank
from paipu.games.doudizhu.rules.options import HAND_SIZE, KITTY_SIZE, Arrangement, Rules, Setup
from paipu.games.doudizhu.rules.state import NO_RANK, State
from paipu.pieces.cards.card import DECK

_PILES = ("hand 0", "hand 1", "hand 2", "the kitty")
_SIZES = (HAND_SIZE, HAND_SIZE, HAND_SIZE, KITTY_SIZE)
_AND_MORE = "?？…"  # ends a pile that is known only in part


def arrange(arranged: Arrangement, chance: Chance) -> Dealt:
    """What is left out comes from the seed; without one, it stays unknown."""
    piles = claimed_piles(arranged)
    rest = list(sorted_cards(WHOLE_DECK - sum(piles), DECK))
    wanted = [size - size_of(pile) for size, pile in zip(_SIZES, piles, strict=True)]
    if chance.seeded or len(rest) in wanted:
        rest = chance.shuffle(rest) if chance.seeded else rest
        for place, count in enumerate(wanted):
            piles[place] |= mask_of(rest[:count])
            del rest[:count]
    first = arranged.first
    if first is None:
        first = chance.below(3) if chance.seeded else 0
    cards = [sorted_cards(pile, DECK) for pile in piles]
    return Dealt((cards[0], cards[1], cards[2]), cards[3], first)


def claimed_piles(arranged: Arrangement) -> list[int]:
    """The three hands and the kitty as masks. Cards given with suits are claimed first."""
    given = []
    for name, text in zip(_PILES, (*arranged.hands, arranged.kitty), strict=True):
        try:
            given.append(read_cards((text or "").rstrip(_AND_MORE + " ")))
        except PaipuError as error:
            raise PaipuError(f"bad setup: {name}: {error}") from None
    for name, play, size in zip(_PILES, given, _SIZES, strict=True):
        if (count := len(ranks_text(play.counts))) > size:
            raise PaipuError(f"bad setup: {name} has {count} cards, and is dealt {size}")
    _check_copies(given)
    piles = [mask_of(play.cards) for play in given]
    left = WHOLE_DECK
    for name, pile in zip(_PILES, piles, strict=True):
        if repeated := without(pile, left):
            card = sorted_cards(repeated, DECK)[0]
            holder = next(n for n, play in zip(_PILES, given, strict=True) if card in play.cards)
            raise PaipuError(f"bad setup: {name} repeats {card}, which is in {holder}")
        left -= pile
    for place, play in enumerate(given):
        taken = take(left, play.counts - counts_of(piles[place]))
        left -= taken
        piles[place] |= taken
    return piles


def check_counted(setup: Setup) -> None:
    """A short pile that does not say so is likelier miscounted than known in part."""
    _check_counted(setup, is_redeal=False)
    for redeal in setup.redeals:
        _check_counted(redeal, is_redeal=True)


def _check_counted(arranged: Arrangement, *, is_redeal: bool) -> None:
    texts = (*arranged.hands, arranged.kitty)
    for name, text, pile, size in zip(_PILES, texts, claimed_piles(arranged), _SIZES, strict=True):
        if text and 0 < size_of(pile) < size and text.rstrip()[-1] not in _AND_MORE:
            pile_name = f"{quoted(text)} in the redeals" if is_redeal else name
            raise PaipuError(
                f"bad setup: {pile_name} has {size_of(pile)} of its {size} cards; "
                "add the rest, or end it with ? if they are not known"
            )


def _check_copies(given: list[Play]) -> None:
    """Any pile that holds a rank of which there are too many may be the one with the slip."""
    piles = [ranks_text(play.counts) for play in given]
    deck, named = Counter(ranks_text(counts_of(WHOLE_DECK))), Counter("".join(piles))
    for rank in named - deck:
        held = [(pile.count(rank), name) for pile, name in zip(piles, _PILES, strict=True)]
        where = ", ".join(f"{count} in {name}" for count, name in held if count)
        problem = f"it has {named[rank]} of rank {rank}, and the deck has {deck[rank]}: {where}"
        if named.total() == deck.total():
            problem += f"; it lacks {' '.join((deck - named).elements())}"
        raise PaipuError(f"bad setup: {problem}")


def wild_rank(rules: Rules, setup: Setup) -> int:
    """The rank that the setup makes wild, if it names one."""
    if setup.wild_rank is None:
        return NO_RANK
    if not rules.wild:
        raise PaipuError("bad setup: it has a wild_rank, but the rule option wild is not true")
    try:
        return read_wild_rank(setup.wild_rank)
    except PaipuError as error:
        raise PaipuError(f"bad setup: wild_rank: {error}") from None


def unknown_cards(state: State) -> int:
    """The cards that a record has not placed so far."""
    seen = state.dealt[0] | state.dealt[1] | state.dealt[2] | mask_of(state.kitty)
    return without(WHOLE_DECK, seen)


def with_unknown_cards(state: State, seat: int, play: Play) -> int:
    """The play's cards, if those that the hand lacks could be among its unknown ones; or 0."""
    hand, cards, unseen = state.hand(seat), mask_of(play.cards), unknown_cards(state)
    if lacking(counts_of(cards), play.counts):
        return 0
    for pile in (hand, unseen):
        cards |= take(without(pile, cards), play.counts - counts_of(cards))
    found = counts_of(cards) == play.counts and not without(cards, hand | unseen)
    return cards if found and size_of(without(cards, hand)) <= state.unknown[seat] else 0
