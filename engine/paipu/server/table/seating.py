"""Plans for the people at a table: sitting, leaving, talking and connecting."""

from typing import Any

import msgspec
from msgspec.structs import replace

from paipu._arguments import checked_text
from paipu._words import printable
from paipu.core.machine.opening import sitting
from paipu.core.model.events import Event
from paipu.core.model.game import Game
from paipu.core.model.settings import read_settings
from paipu.core.storage.table_notes import (
    ChatEntry,
    LineKind,
    Note,
    Occupant,
    Progress,
    Seating,
    now,
)
from paipu.core.table import Table
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal
from paipu.server.table import deadlines, moves
from paipu.server.table.stored_table import Plan, StoredTable


def one_line(value: object, what: str, limit: int) -> str:
    """A name or a chat line: trimmed, short, and free of anything that a terminal would obey."""
    text = checked_text(value.strip() if isinstance(value, str) else value, what, limit)
    if printable(text) != text:
        raise Refusal("invalid", f"{what} cannot hold control characters", "不能包含控制字符")
    return text


def with_choices(
    stored: StoredTable, occupant: Occupant, nonce_hash: object, options: object
) -> Occupant:
    """The occupant with a nonce's hash and seat options, checked now as the log will check them."""
    game: Game = stored.game
    sat = sitting(game, 0, occupant.name, occupant.player_id, nonce_hash, options)
    chosen: Any = None
    if sat.options is not None:
        typed = read_settings(game.options_type, sat.options, "options")
        game.check_options(stored.table.rules, typed)
        chosen = msgspec.json.decode(sat.options)
    return replace(occupant, nonce_hash=sat.nonce_hash, options=chosen, ready=True)


def opening(table: Table, seating: Seating) -> Plan:
    zeros = (0,) * table.seats
    step = table.prepare_save()
    progress = Progress("waiting", seating.created, seating.created, zeros, zeros)
    return Plan(Note(progress, seating), step.frame, step)


def free_seat(stored: StoredTable, occupant: Occupant, may_take_kept: bool, limits: Limits) -> int:
    occupants = stored.seating.occupants
    if stored.progress.stage == "over":
        raise Refusal("wrong_stage", "the game is over", "牌局已经结束")
    if stored.chat_count >= limits.chat_lines:
        raise Refusal("too_many", "too many have come and gone at this table; open another")
    if occupant.player_id and any(
        each and each.player_id == occupant.player_id for each in occupants
    ):
        raise Refusal("full", "you already have a seat at this table", "你已经在这张牌桌上了")
    free = [seat for seat, each in enumerate(occupants) if each is None]
    if may_take_kept:
        free += [seat for seat, each in enumerate(occupants) if each and not each.ready]
    if not free:
        raise Refusal(
            "full", f"all {len(occupants)} seats are taken; you can watch", "座位已满，可以旁观"
        )
    return free[0]


def sit(stored: StoredTable, seat: int, occupant: Occupant) -> Plan:
    seating = _with_occupant(stored.seating, seat, occupant)
    joined = (chat_entry("joined", seat, occupant),)
    occupants = [each for each in seating.occupants if each is not None and each.ready]
    if len(occupants) < len(seating.occupants):
        return Plan(Note(None, seating, joined))
    table, frame, known = stored.replica(), b"", len(stored.events)
    events: tuple[Event, ...] = ()
    for each in occupants:
        step = table.prepare_sit(each.name, each.player_id, each.nonce_hash, each.options)
        frame += step.frame
        events += table.commit(step)
    if table.to_reveal:
        progress = replace(stored.progress, stage="revealing", public_at=now(), began=now())
    else:
        progress = deadlines.after_events(
            stored.game, seating.settings, stored.progress, events, known, table.to_act, now()
        )
    note = moves.note_for(seating, progress, events)
    return Plan(Note(progress, note.seating or seating, joined + note.chat), frame, table=table)


def leave(stored: StoredTable, seat: int, substitute: str) -> Plan | None:
    seating, stage, occupant = stored.seating, stored.progress.stage, stored.occupant(seat)
    if occupant.left:
        return None
    left = (chat_entry("left", seat, occupant),)
    if stage == "waiting":
        return Plan(Note(None, _with_occupant(seating, seat, None), left))
    if stage == "playing" and seating.settings.on_quit == "bot":
        occupant = replace(occupant, bot=substitute, token_hash=None, left=True, connections=None)
        return Plan(Note(None, _with_occupant(seating, seat, occupant), left))
    plan = moves.abort(stored, "a player left", seat) or Plan(Note())
    seating = plan.note.seating or seating
    totalled = seating.occupants[seat] or occupant
    seating = _with_occupant(seating, seat, replace(totalled, left=True))
    return replace(plan, note=Note(plan.note.progress, seating, left + plan.note.chat))


def say(stored: StoredTable, seat: int, text: str, limits: Limits) -> Plan:
    if stored.chat_count >= limits.chat_lines:
        message = f"this table's chat has reached its limit of {limits.chat_lines:,} lines"
        raise Refusal("too_many", message, "本桌聊天已达上限")
    return Plan(Note(chat=(chat_entry("say", seat, stored.occupant(seat), text),)))


def update_connections(
    stored: StoredTable, host: str, here: set[int], lasts: int, limits: Limits
) -> Plan | None:
    """Records which seats have a socket to `host`, for `lasts` ms. Expired entries are dropped."""
    seating, moment = stored.seating, now()
    chat = []
    for seat, occupant in enumerate(seating.occupants):
        if occupant is None or occupant.bot is not None:
            continue
        before = occupant.connections or {}
        connections = {name: until for name, until in before.items() if until > moment}
        if seat not in here:
            connections.pop(host, None)
        elif connections.get(host, 0) < moment + lasts // 2:
            connections[host] = moment + lasts
        if connections != before:
            seating = _with_occupant(seating, seat, replace(occupant, connections=connections))
            if (
                occupant.connections is not None
                and bool(connections) != bool(before)
                and not occupant.left
            ):
                chat.append(chat_entry("back" if connections else "away", seat, occupant))
    if seating is stored.seating:
        return None
    announced = stored.chat_count < limits.chat_lines and stored.progress.stage != "over"
    return Plan(Note(None, seating, tuple(chat) if announced else ()))


def _with_occupant(seating: Seating, seat: int, occupant: Occupant | None) -> Seating:
    return replace(
        seating, occupants=(*seating.occupants[:seat], occupant, *seating.occupants[seat + 1 :])
    )


def chat_entry(kind: LineKind, seat: int, occupant: Occupant, text: str = "") -> ChatEntry:
    return ChatEntry(now(), kind, seat, occupant.name, text)
