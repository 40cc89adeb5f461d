"""What the house rules add to a seat's view, and what they hide."""

from msgspec.structs import replace

from paipu.core.model.events import Event
from paipu.games.doudizhu.rules import view as plain
from paipu.games.doudizhu.rules.house import doubling, scoring, showing
from paipu.games.doudizhu.rules.house.events import DoublingAnswered, PlayedWild, WildStacked
from paipu.games.doudizhu.rules.house.readings import play_of
from paipu.games.doudizhu.rules.scoring import product
from paipu.games.doudizhu.rules.state import NO_RANK, NOBODY, State
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import RANKS


def view(state: State, seat: int | None) -> View:
    seen = plain.view(state, seat)
    if not state.has_house_rules:
        return seen
    if state.to_double:  # whether the others have answered is as secret as what they said
        is_asked = seat in state.to_double and state.doubles[seat] is None
        seen = replace(seen, phase="doubling", turn=seat if is_asked else None)
    if state.wild != NO_RANK:
        to_beat = play_of(state.last_played) if state.to_beat else None
        seen = replace(seen, wild=RANKS[state.wild], to_beat=to_beat, last_ranks=_last_ranks(state))
    factors = scoring.factors(state)
    return replace(
        seen,
        multiplier=product(factors),
        scores=None if state.winner == NOBODY else scoring.scores(state),
        factors=factors,
        stakes=scoring.stakes(state),
        calls=state.calls,
        doubles=doubling.seen_by(state, seat),
        shown=showing.shown_cards(state),
    )


def redact(event: Event, seat: int | None) -> Event | None:
    if type(event) is WildStacked or (type(event) is DoublingAnswered and event.seat != seat):
        return None
    return plain.redact(event, seat)


def _last_ranks(state: State) -> tuple[str | None, ...]:
    by_seat: list[str | None] = [None, None, None]
    for turn in (state.earlier, state.previous, state.last):
        if type(turn) is PlayedWild:
            by_seat[turn.seat] = turn.ranks
    return tuple(by_seat)
