"""What one seat may know."""

from typing import Literal

import msgspec

from paipu.core.model.events import CORE_TYPES, Event
from paipu.core.model.redaction import redact_core
from paipu.games.duel.rules.cards import FULL_HAND, FULL_HEALTH, POWER_COST, Card
from paipu.games.duel.rules.effects.card_text import effects_text
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.events import Drew, MulliganAnswered, Reshuffled, Shuffled
from paipu.games.duel.rules.options import Rules
from paipu.games.duel.rules.state import NOBODY, Minion, Side, State
from paipu.games.duel.rules.turns import scores

Phase = Literal["waiting", "mulligan", "playing", "discarding", "over"]


class HeroView(msgspec.Struct, frozen=True, gc=False):
    """Until the game begins, the names and the power's text are empty."""

    name: str
    zh: str
    power: str
    power_zh: str
    power_aimed: bool
    power_cost: int
    power_used: bool  # in its latest turn
    health: int
    full_health: int
    crystals: int
    full_crystals: int  # what its latest turn began with
    fatigue: int  # what its next draw from an empty deck costs


class MinionView(msgspec.Struct, frozen=True, gc=False):
    card: Card
    attack: int
    health: int
    damage: int
    ready: bool  # neither resting nor frozen
    resting: bool
    frozen: bool
    taunt: bool
    shield: bool  # until it breaks
    id: int  # which it keeps as places shift; the minions of both sides count up as they arrive
    keywords: tuple[str, ...]  # its card's and any given, unless it is silenced
    effects: str  # its card's, unless it is silenced
    new: bool  # since its owner's last turn began
    attacked: bool  # likewise


class CardText(msgspec.Struct, frozen=True, gc=False):
    """How a card with these `effects` reads, in English and in Chinese."""

    effects: str
    en: str
    zh: str


class View(msgspec.Struct, frozen=True, gc=False):
    """Pairs are by seat. Boards run from the left, and graveyards from the first to die."""

    seat: int | None
    phase: Phase  # `discarding` while the seat in `turn` holds one card too many
    turn: int | None
    turns: int  # how many have begun, by both seats
    hand: tuple[Card, ...]
    heroes: tuple[HeroView, HeroView]
    boards: tuple[tuple[MinionView, ...], tuple[MinionView, ...]]
    graveyards: tuple[tuple[Card, ...], tuple[Card, ...]]
    hand_sizes: tuple[int, int]
    deck_sizes: tuple[int, int]
    scores: tuple[int, ...] | None
    first: int | None  # the seat that starts
    swapping: tuple[int, ...] | None  # the seat's own answer to the mulligan, until both are in
    texts: tuple[CardText, ...]  # for each card in this view that has effects


def view(state: State, seat: int | None) -> View:
    side0, side1 = state.side0, state.side1
    return View(
        seat,
        _phase(state),
        _turn(state, seat),
        state.turns,
        state.side(seat).hand if seat in (0, 1) else (),
        (_hero(side0), _hero(side1)),
        (_board(side0, state.turns), _board(side1, state.turns)),
        (side0.graveyard, side1.graveyard),
        (len(side0.held), len(side1.held)),
        (len(side0.deck) - side0.drawn, len(side1.deck) - side1.drawn),
        None if state.winner == NOBODY else scores(state),
        None if state.first == NOBODY else state.first,
        state.side(seat).swapping if seat in (0, 1) else None,
        _texts(state, seat) if state.has_effects else (),
    )


def text_of(rules: Rules, effects: str) -> CardText:
    """Each is worded once for a pool."""
    known = rules._texts
    if effects not in known:
        english, chinese = (effects_text(effects, lang, rules._card) for lang in ("en", "zh"))
        known[effects] = CardText(effects, english, chinese)
    text: CardText = known[effects]
    return text


def redact(event: Event, seat: int | None) -> Event | None:
    if type(event) in CORE_TYPES:
        return redact_core(event, seat)
    if isinstance(event, Drew) and event.seat != seat:
        return Drew(event.seat, None)
    if isinstance(event, MulliganAnswered) and event.seat != seat:
        return None
    return None if isinstance(event, (Shuffled, Reshuffled)) else event


def _turn(state: State, seat: int | None) -> int | None:
    """Whether the other seat has answered the mulligan is as secret as its answer."""
    if seat is not None and seat in state.to_mulligan and state.side(seat).swapping is None:
        return seat
    return None if state.turn == NOBODY else state.turn


def _texts(state: State, seat: int | None) -> tuple[CardText, ...]:
    cards = list(state.side(seat).hand) if seat in (0, 1) else []
    for side in (state.side0, state.side1):
        cards += [*[minion.card for minion in side.board], *side.graveyard]
    effects = dict.fromkeys([card.effects for card in cards])
    return tuple([text_of(state.rules, each) for each in effects if each])


def _phase(state: State) -> Phase:
    if state.to_mulligan:
        return "mulligan"
    if state.turn == NOBODY:
        return "waiting" if state.winner == NOBODY else "over"
    return "discarding" if len(state.side(state.turn).held) > FULL_HAND else "playing"


def _hero(side: Side) -> HeroView:
    hero = HEROES[side.hero] if side.hero else None
    return HeroView(
        side.hero,
        hero.zh if hero else "",
        hero.power if hero else "",
        hero.power_zh if hero else "",
        hero.aimed if hero else False,
        POWER_COST,
        side.power_used,
        side.health,
        FULL_HEALTH,
        side.crystals,
        side.full_crystals,
        side.fatigue,
    )


def _board(side: Side, turns: int) -> tuple[MinionView, ...]:
    return tuple([_minion(minion, turns) for minion in side.board])


def _minion(minion: Minion, turns: int) -> MinionView:
    return MinionView(
        minion.card,
        minion.attack,
        minion.health,
        minion.full_health - minion.health,
        minion.can_attack(turns),
        minion.is_resting(turns),
        minion.frozen_until > turns,
        minion.taunt,
        minion.shield,
        minion.id,
        minion.keywords,
        minion.effects,
        minion.new_until > turns,
        minion.spent_until > turns,
    )
