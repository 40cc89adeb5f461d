"""What one seat may know."""

from typing import Literal

import msgspec

from paipu.core.model.events import CORE_TYPES, Event
from paipu.core.model.redaction import redact_core
from paipu.games.duel.rules.abilities.heroes import HEROES
from paipu.games.duel.rules.cards import FULL_HAND, FULL_HEALTH, POWER_COST, Card
from paipu.games.duel.rules.events import Drew, Shuffled
from paipu.games.duel.rules.state import NOBODY, Minion, Side, State
from paipu.games.duel.rules.turns import scores

Phase = Literal["waiting", "playing", "discarding", "over"]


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


def view(state: State, seat: int | None) -> View:
    side0, side1 = state.side0, state.side1
    return View(
        seat,
        _phase(state),
        None if state.turn == NOBODY else state.turn,
        state.turns,
        state.side(seat).hand if seat in (0, 1) else (),
        (_hero(side0), _hero(side1)),
        (_board(side0, state.turns), _board(side1, state.turns)),
        (side0.graveyard, side1.graveyard),
        (len(side0.held), len(side1.held)),
        (len(side0.deck) - side0.drawn, len(side1.deck) - side1.drawn),
        None if state.winner == NOBODY else scores(state),
    )


def redact(event: Event, seat: int | None) -> Event | None:
    if type(event) in CORE_TYPES:
        return redact_core(event, seat)
    if isinstance(event, Drew) and event.seat != seat:
        return Drew(event.seat, None)
    return None if isinstance(event, Shuffled) else event


def _phase(state: State) -> Phase:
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
        minion.card.health - minion.health,
        minion.can_attack(turns),
        minion.rests_until > turns,
        minion.frozen_until > turns,
        minion.taunt,
        minion.shield,
    )
