"""What makes a valid pool or deck. `where` turns an index into the place that a message names."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.games.duel.rules.cards import DECK_SIZE, MOST_COPIES, MOST_POINTS, Card, Kind, folded
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.effects.keywords import KEYWORDS, keyword_named
from paipu.games.duel.rules.effects.parser import checked_effects, script_of

LEAST_CARDS = DECK_SIZE // MOST_COPIES
MOST_CARDS = 1_000

Where = Callable[[int], str]


def checked_card(
    name: str,
    cost: int | None,
    attack: int | None,
    health: int | None,
    keywords: Iterable[str],
    zh: str,
    kind: Kind,
    effects: str,
) -> Card:
    """With its cost filled in, and its keywords and effects in the standard spelling."""
    known = checked_keywords(keywords)
    if kind == "spell" and (attack or health or known):
        raise PaipuError(f"the spell {quoted(name)} can have no attack, health or keywords")
    if kind == "minion" and (attack is None or not health):
        problem = "an attack" if attack is None else f"a health from 1 to {MOST_POINTS}"
        raise PaipuError(f"the minion {quoted(name)} needs {problem}; or make its kind spell")
    try:
        effects = checked_effects(effects, is_spell=kind == "spell")
    except PaipuError as error:
        raise PaipuError(f"the effects of {quoted(name)}: {error}") from None
    if kind == "spell" and not effects:
        raise PaipuError(f"the spell {quoted(name)} needs effects, such as damage 2 to target")
    attack, health = attack or 0, health or 0
    cost = (attack + health) // 2 if cost is None else cost
    return Card(name, cost, attack, health, known, zh, kind, effects)


def checked_keywords(words: Iterable[str]) -> tuple[str, ...]:
    """Each keyword once, by its own name, in the table's order."""
    found = set()
    for word in words:
        keyword = keyword_named(word)
        if keyword is None:
            raise PaipuError(f"{quoted(word)} is no keyword; they are {', '.join(KEYWORDS)}")
        found.add(keyword.name)
    return tuple([name for name in KEYWORDS if name in found])


def checked_pool(cards: Sequence[Card], what: str, where: Where) -> dict[str, Card]:
    """The cards, by each of their folded names."""
    conjured = [hero.conjures for hero in HEROES.values() if hero.conjures]
    reserved = {folded(name) for card in conjured for name in (card.name, card.zh or card.name)}
    firsts: dict[str, int] = {}
    for index, card in enumerate(cards):
        for name in (card.name, card.zh or card.name):
            key = folded(name)
            if not key:
                raise PaipuError(f"{where(index)}, name: it is blank")
            if key in reserved:
                problem = "is a minion that a hero's power summons; choose another name"
                raise PaipuError(f"{where(index)}, name: {quoted(name)} {problem}")
            if firsts.setdefault(key, index) != index:
                problem = f"is a duplicate of the name at {where(firsts[key])}"
                raise PaipuError(f"{where(index)}, name: {quoted(name)} {problem}")
    if len(cards) < LEAST_CARDS:
        raise PaipuError(
            f"{what} has {len(cards)} cards; a deck of {DECK_SIZE}, with at most {MOST_COPIES} "
            f"copies of each, needs at least {LEAST_CARDS}"
        )
    pool = {key: cards[index] for key, index in firsts.items()}
    for index, card in enumerate(cards):
        for effect in script_of(card.effects).effects:
            place = f"{where(index)}, effects" if effect.verb.takes == "card" else None
            if place and card_named(effect.value, pool, place).kind != "minion":
                raise PaipuError(f"{place}: {quoted(effect.value)} is a spell; summon a minion")
    return pool


def checked_deck(
    names: Sequence[str], pool: Mapping[str, Card], what: str, where: Where
) -> list[Card]:
    """The cards that `names` stand for, in the same order."""
    deck = []
    copies: Counter[str] = Counter()
    for index, name in enumerate(names):
        card = card_named(name, pool, where(index))
        copies[card.name] += 1
        if copies[card.name] > MOST_COPIES:
            problem = f"a deck has at most {MOST_COPIES} copies of a card"
            raise PaipuError(f"{where(index)}: a fourth copy of {quoted(name)}; {problem}")
        deck.append(card)
    if len(deck) != DECK_SIZE:
        advice = f"{'add' if len(deck) < DECK_SIZE else 'remove'} {abs(len(deck) - DECK_SIZE)}"
        raise PaipuError(f"{what} has {len(deck)} cards, but a deck has {DECK_SIZE}; {advice}")
    return deck


def card_named(name: str, pool: Mapping[str, Card], place: str) -> Card:
    card = pool.get(folded(name))
    if card is None:
        near = nearest(name, pool)
        hint = f"did you mean {quoted(near)}?" if near else "it is not in the pool"
        raise PaipuError(f"{place}: unknown card {quoted(name)}; {hint}")
    return card


def nearest(name: str, pool: Mapping[str, Card]) -> str | None:
    """The name in the pool that `name` matches, or is probably a misspelling of."""
    for key in get_close_matches(folded(name), pool, 1, 0.65):
        card = pool[key]
        return card.name if folded(card.name) == key else card.zh
    return None
