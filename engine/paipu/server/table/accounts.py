"""Plans for who holds a seat: taking it, resuming it, and what the host does to it."""

from msgspec.structs import replace

from paipu._arguments import checked_hash
from paipu._words import quoted
from paipu.core.storage.table_notes import Note, Occupant, without_player
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal, already_seated
from paipu.server.table import seating
from paipu.server.table.stored_table import Plan, StoredTable, find_token

_LATER_TOKENS = 8


def take_seat(stored: StoredTable, person: Occupant, limits: Limits) -> tuple[int, Plan | None]:
    """A repeat of a request that was granted gets the same seat."""
    assert person.token_hash is not None
    if person.player_id in stored.seating.removed:
        raise Refusal("forbidden", "you have been removed from this table", "你已被移出这张牌桌")
    if (seat := seat_held(stored, person)) is None:
        seat = seating.free_seat(stored, False, limits)
        muted = person.player_id in stored.seating.muted
        return seat, seating.sit(stored, seat, replace(person, muted=muted))
    holder = stored.occupant(seat)
    if holder.left or holder.player_id != person.player_id:
        raise already_seated(seat)
    holder = with_token(holder, person.token_hash)
    if holder.awaited and stored.progress.stage == "waiting":  # a rematch has kept it
        chosen = replace(holder, name=person.name, private=person.private, ready=True)
        options = holder.options if person.options is None else person.options
        chosen = seating.with_choices(stored, chosen, person.nonce_hash, options)
        return seat, seating.sit(stored, seat, chosen)
    if _request(holder) != _request(person):
        raise already_seated(seat)
    return seat, reseat(stored, seat, holder)


def resume(
    stored: StoredTable, player_id: str, token_hash: bytes, nonce_hash: object
) -> tuple[int, Plan | None]:
    seat = stored.seating.seat_of_account(player_id)
    if seat is None or stored.occupant(seat).left:
        raise Refusal("not_found", "you have no seat at that table", "你不在这张牌桌上")
    holder = with_token(stored.occupant(seat), token_hash)
    if nonce_hash is not None:
        promised = checked_hash(nonce_hash, "a nonce_hash")
        if not holder.ready:
            message = "that seat is only being kept for you; sit down to take it, with your nonce"
            raise Refusal("wrong_stage", message, "请先入座")
        if promised != holder.nonce_hash and stored.progress.stage != "waiting":
            message = "a nonce can be changed only until every seat is taken; resume without one"
            raise Refusal("wrong_stage", message, "坐满之后不能更换随机数")
        holder = replace(holder, nonce_hash=promised)
    return seat, reseat(stored, seat, holder)


def with_token(occupant: Occupant, token_hash: bytes) -> Occupant:
    if token_hash in (occupant.token_hash, *occupant.later_tokens):
        return occupant
    return replace(occupant, later_tokens=(*occupant.later_tokens, token_hash)[-_LATER_TOKENS:])


def seat_named(stored: StoredTable, player: int | str) -> int:
    """The seat that has this number, or this account's."""
    occupants = stored.seating.occupants
    seat = stored.seating.seat_of_account(player) if isinstance(player, str) else player
    if type(seat) is not int or not 0 <= seat < len(occupants) or occupants[seat] is None:
        problem = "is neither a taken seat's number nor the id of a player at that table"
        raise Refusal("not_found", f"{quoted(player)} {problem}")
    return seat


def seat_held(stored: StoredTable, person: Occupant) -> int | None:
    """The seat that has the person's token, or else their account's."""
    seat = None if person.token_hash is None else find_token(stored.seating, person.token_hash)
    return stored.seating.seat_of_account(person.player_id) if seat is None else seat


def remove(
    stored: StoredTable, seat: int | None, player_id: str | None, substitute: str
) -> Plan | None:
    plan, after = Plan(Note()), stored.seating
    if seat is not None and (occupant := after.occupants[seat]) is not None:
        if occupant.bot is None or (
            stored.progress.stage == "waiting" and not stored.between_games
        ):
            # Unlike a player's own leaving, it does not spoil the game for the others.
            plan = seating.leave(stored, seat, substitute, "bot") or plan
        after = plan.note.seating or after
        if (left := after.occupants[seat]) is not None:
            after = seating.with_occupant(
                after, seat, replace(left, token_hash=None, later_tokens=())
            )
    after = replace(after, removed=_with_account(after.removed, player_id, True))
    return (
        None if after == stored.seating else replace(plan, note=replace(plan.note, seating=after))
    )


def mute(stored: StoredTable, seat: int | None, player_id: str | None, muted: bool) -> Plan | None:
    after = replace(stored.seating, muted=_with_account(stored.seating.muted, player_id, muted))
    if seat is not None and (occupant := after.occupants[seat]) is not None:
        after = seating.with_occupant(after, seat, replace(occupant, muted=muted))
    return None if after == stored.seating else Plan(Note(None, after))


def forget(stored: StoredTable, player_id: str) -> Plan:
    seat = stored.seating.seat_of_account(player_id)
    if seat is not None and not stored.occupant(seat).left and stored.progress.stage != "over":
        raise still_seated([stored.id])
    # With the seating, so that the lobby's summary is made anew.
    return Plan(Note(None, without_player(stored.seating, player_id), forgotten=player_id))


def still_seated(tables: list[str]) -> Refusal:
    return Refusal("wrong_stage", f"first remove the player from these tables: {', '.join(tables)}")


def _request(occupant: Occupant) -> tuple[object, ...]:
    return occupant.name, occupant.private, occupant.nonce_hash, occupant.options


def _with_account(accounts: tuple[str, ...], player_id: str | None, there: bool) -> tuple[str, ...]:
    others = tuple([each for each in accounts if each != player_id])
    return (*others, player_id) if there and player_id is not None else others


def reseat(stored: StoredTable, seat: int, occupant: Occupant) -> Plan | None:
    if occupant == stored.occupant(seat):
        return None
    return Plan(Note(None, seating.with_occupant(stored.seating, seat, occupant)))
