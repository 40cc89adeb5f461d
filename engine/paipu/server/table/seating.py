"""Plans for the people at a table: sitting, leaving, talking and connecting."""

from typing import Any

import msgspec
from msgspec.structs import replace

from paipu._arguments import checked_text
from paipu._words import printable
from paipu.core.machine.opening import sitting
from paipu.core.model import abort_reasons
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
    anonymous_name,
    now,
)
from paipu.core.table import Table
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal, switched_off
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
    return replace(occupant, nonce_hash=sat.nonce_hash, options=chosen, ready=True, autoplay=None)


def opening(table: Table, seating: Seating, frame: bytes | None) -> Plan:
    """`frame` is that of a table which was resumed from it."""
    zeros = (0,) * table.seats
    note = Note(Progress("waiting", seating.created, seating.created, zeros, zeros), seating)
    if frame is not None:
        return Plan(note, frame, table=table)
    step = table.prepare_save()
    return Plan(note, step.frame, step)


def free_seat(stored: StoredTable, may_take_kept: bool, limits: Limits) -> int:
    occupants = stored.seating.occupants
    if stored.progress.stage == "over":
        raise Refusal("wrong_stage", "the game is over", "牌局已经结束")
    if stored.chat_count >= limits.chat_lines:
        message = "too many have come and gone at this table; open another"
        raise Refusal("too_many", message, "本桌进出次数过多，请另开一桌")
    free = [seat for seat, each in enumerate(occupants) if each is None]
    if may_take_kept and not stored.between_games:
        free += [seat for seat, each in enumerate(occupants) if each and not each.ready]
    if not free:
        message, zh = f"all {len(occupants)} seats are taken", "座位已满"
        if stored.seating.settings.spectators:
            message, zh = f"{message}; you can watch", f"{zh}，可以旁观"
        raise Refusal("full", message, zh)
    return free[0]


def seat_bot(
    stored: StoredTable,
    bot: Occupant,
    token: str | None,
    numbered: bool,
    wanted: int | None,
    limits: Limits,
) -> tuple[int, Plan]:
    seated = token is not None and stored.occupant(stored.seat_of(token)).ready
    if not seated and stored.seating.settings.bots == "seated":
        message = "at this table, only someone who is seated can add a bot"
        raise Refusal("forbidden", message, "本桌只有入座的玩家才能添加机器人")
    seat = free_seat(stored, seated, limits)
    if wanted is not None:
        if stored.seating.occupants[wanted] is not None:
            raise Refusal("full", f"seat {wanted} is taken", "这个座位已经有人了")
        seat = wanted
    return seat, sit(stored, seat, replace(bot, name=f"{bot.name} {seat + 1}") if numbered else bot)


def sit(stored: StoredTable, seat: int, occupant: Occupant, line: LineKind = "joined") -> Plan:
    seating = with_occupant(stored.seating, seat, occupant)
    joined = (chat_entry(line, seat, occupant),)
    if all(each is not None and each.ready for each in seating.occupants):
        return deal(stored, seating, joined)
    return Plan(Note(None, seating, joined))


def deal(stored: StoredTable, seating: Seating, chat: tuple[ChatEntry, ...]) -> Plan:
    """Puts everyone in the log. The deal follows at once, unless nonces are to be revealed."""
    table, frame, known = stored.replica(), b"", len(stored.events)
    events: tuple[Event, ...] = ()
    for seat, each in enumerate(seating.occupants):
        assert each is not None
        name = anonymous_name(seat) if each.private else each.name
        step = table.prepare_sit(name, each.player_id, each.nonce_hash, each.options)
        frame += step.frame
        events += table.commit(step)
    if table.to_reveal:
        progress = replace(stored.progress, stage="revealing", public_at=now(), began=now())
    else:
        progress = deadlines.after_events(
            stored.game, seating.settings, stored.progress, events, known, table.to_act, now()
        )
    note = moves.note_for(seating, progress, events)
    return Plan(Note(progress, note.seating or seating, chat + note.chat), frame, table=table)


def leave(
    stored: StoredTable, seat: int, substitute: str, on_quit: str | None = None
) -> Plan | None:
    seating, stage, occupant = stored.seating, stored.progress.stage, stored.occupant(seat)
    if occupant.left:
        return None
    left, begun = (chat_entry("left", seat, occupant),), stage == "playing" or stored.between_games
    if stage == "waiting" and not begun:
        return Plan(Note(None, with_occupant(seating, seat, None), left))
    if begun and (on_quit or seating.settings.on_quit) == "bot":
        occupant = replace(occupant, token_hash=None, later_tokens=(), connections=None)
        occupant = replace(occupant, bot=substitute, autoplay=None, ready=True, left=True)
        if stage == "waiting":  # nobody is left to reveal the nonce
            occupant = replace(occupant, nonce_hash=None)
        lines = (*left, chat_entry("stand_in", seat, occupant))
        return Plan(Note(None, with_occupant(seating, seat, occupant), lines))
    plan = moves.abort(stored, abort_reasons.LEFT, seat) or Plan(Note())
    seating = plan.note.seating or seating
    totalled = seating.occupants[seat] or occupant
    seating = with_occupant(seating, seat, replace(totalled, left=True))
    return replace(plan, note=Note(plan.note.progress, seating, left + plan.note.chat))


def say(stored: StoredTable, seat: int, text: str, limits: Limits) -> Plan:
    if not stored.seating.settings.chat:
        raise switched_off("chat", "聊天")
    if stored.occupant(seat).muted:
        raise Refusal("forbidden", "you have been muted at this table", "你已被禁言")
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
            seating = with_occupant(seating, seat, replace(occupant, connections=connections))
            if (
                occupant.connections is not None
                and bool(connections) != bool(before)
                and not occupant.left
            ):
                chat.append(chat_entry("back" if connections else "away", seat, occupant))
    if seating is stored.seating:
        return None
    return announcing(stored, seating, tuple(chat), limits)


def announcing(
    stored: StoredTable, seating: Seating, lines: tuple[ChatEntry, ...], limits: Limits
) -> Plan:
    """A change of seats, with its lines unless the chat is full or the game over."""
    told = stored.chat_count < limits.chat_lines and stored.progress.stage != "over"
    return Plan(Note(None, seating, lines if told else ()))


def with_occupant(seating: Seating, seat: int, occupant: Occupant | None) -> Seating:
    return replace(
        seating, occupants=(*seating.occupants[:seat], occupant, *seating.occupants[seat + 1 :])
    )


def chat_entry(kind: LineKind, seat: int, occupant: Occupant, text: str = "") -> ChatEntry:
    return ChatEntry(now(), kind, seat, occupant.name, text, occupant.player_id)
