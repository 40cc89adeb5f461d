"""Plans for the people at a table: sitting, leaving, talking, connecting and playing again."""

from typing import Any

import msgspec
from msgspec.structs import replace

from paipu._arguments import checked_text
from paipu._words import printable
from paipu.core.machine.opening import sitting
from paipu.core.model.events import Event
from paipu.core.model.game import Game
from paipu.core.model.settings import read_settings
from paipu.core.table import Table
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal
from paipu.server.stored_notes import LineKind, Note, Pace, Remark, Seating, Sitter, now
from paipu.server.table import deadlines, moves
from paipu.server.table.stored_table import Plan, Position, hash_of


def one_line(value: object, what: str, limit: int) -> str:
    """A name or a chat line: trimmed, short, and free of anything that a terminal would obey."""
    text = checked_text(value.strip() if isinstance(value, str) else value, what, limit)
    if printable(text) != text:
        raise Refusal("invalid", f"{what} cannot hold control characters", "不能包含控制字符")
    return text


def with_choices(position: Position, sitter: Sitter, nonce_hash: object, options: object) -> Sitter:
    """The sitter with a nonce's hash and seat options, checked now as the log will check them."""
    game: Game = position.game
    sat = sitting(game, 0, sitter.name, sitter.player_id, nonce_hash, options)
    chosen: Any = None
    if sat.options is not None:
        typed = read_settings(game.options_type, sat.options, "options")
        game.check_options(position.table.rules, typed)
        chosen = msgspec.json.decode(sat.options)
    return replace(sitter, nonce_hash=sat.nonce_hash, options=chosen, ready=True)


def opening(table: Table, seating: Seating) -> Plan:
    zeros = (0,) * table.seats
    step = table.prepare_save()
    pace = Pace("waiting", seating.created, seating.created, zeros, zeros)
    return Plan(Note(pace, seating), step.frame, step)


def free_seat(position: Position, sitter: Sitter, may_take_kept: bool, limits: Limits) -> int:
    sitters = position.seating.sitters
    if position.pace.stage == "over":
        raise Refusal("wrong_stage", "the game is over", "牌局已经结束")
    if position.remarked >= limits.chat_lines:
        raise Refusal("too_many", "too many have come and gone at this table; open another")
    if sitter.player_id and any(each and each.player_id == sitter.player_id for each in sitters):
        raise Refusal("full", "you already have a seat at this table", "你已经在这张牌桌上了")
    free = [seat for seat, each in enumerate(sitters) if each is None]
    if may_take_kept:
        free += [seat for seat, each in enumerate(sitters) if each and not each.ready]
    if not free:
        raise Refusal(
            "full", f"all {len(sitters)} seats are taken; you can watch", "座位已满，可以旁观"
        )
    return free[0]


def sit(position: Position, seat: int, sitter: Sitter) -> Plan:
    seating = _with_sitter(position.seating, seat, sitter)
    joined = (_remark("joined", seat, sitter),)
    sitters = [each for each in seating.sitters if each is not None and each.ready]
    if len(sitters) < len(seating.sitters):
        return Plan(Note(None, seating, joined))
    table, frame, known = position.replica(), b"", len(position.events)
    events: tuple[Event, ...] = ()
    for each in sitters:
        step = table.prepare_sit(each.name, each.player_id, each.nonce_hash, each.options)
        frame += step.frame
        events += table.commit(step)
    if table.to_reveal:
        pace = replace(position.pace, stage="revealing", shown=now(), began=now())
    else:
        pace = deadlines.after_events(
            position.game, seating.settings, position.pace, events, known, table.to_act, now()
        )
    note = moves.note_for(seating, pace, events)
    return Plan(Note(pace, note.seating or seating, joined + note.remarks), frame, table=table)


def leave(position: Position, seat: int, stand_in: str) -> Plan | None:
    seating, stage, sitter = position.seating, position.pace.stage, position.sitter(seat)
    if sitter.left:
        return None
    left = (_remark("left", seat, sitter),)
    if stage == "waiting":
        return Plan(Note(None, _with_sitter(seating, seat, None), left))
    if stage == "playing" and seating.settings.on_quit == "bot":
        sitter = replace(sitter, bot=stand_in, token_hash=None, left=True, links=None)
        return Plan(Note(None, _with_sitter(seating, seat, sitter), left))
    plan = moves.abort(position, "a player left", seat) or Plan(Note())
    seating = plan.note.seating or seating
    totalled = seating.sitters[seat] or sitter
    seating = _with_sitter(seating, seat, replace(totalled, left=True))
    return replace(plan, note=Note(plan.note.pace, seating, left + plan.note.remarks))


def say(position: Position, seat: int, text: str, limits: Limits) -> Plan:
    if position.remarked >= limits.chat_lines:
        message = f"this table's chat has reached its limit of {limits.chat_lines:,} lines"
        raise Refusal("too_many", message, "本桌聊天已达上限")
    return Plan(Note(remarks=(_remark("say", seat, position.sitter(seat), text),)))


def link(position: Position, host: str, here: set[int], lasts: int, limits: Limits) -> Plan | None:
    """Records the seats with a socket to this host, and forgets hosts that have gone silent."""
    seating, moment = position.seating, now()
    remarks = []
    for seat, sitter in enumerate(seating.sitters):
        if sitter is None or sitter.bot is not None:
            continue
        before = sitter.links or {}
        links = {name: until for name, until in before.items() if until > moment}
        if seat not in here:
            links.pop(host, None)
        elif links.get(host, 0) < moment + lasts // 2:
            links[host] = moment + lasts
        if links != before:
            seating = _with_sitter(seating, seat, replace(sitter, links=links))
            if sitter.links is not None and bool(links) != bool(before) and not sitter.left:
                remarks.append(_remark("back" if links else "away", seat, sitter))
    if seating is position.seating:
        return None
    announced = position.remarked < limits.chat_lines and position.pace.stage != "over"
    return Plan(Note(None, seating, tuple(remarks) if announced else ()))


def next_seating(position: Position) -> Seating:
    """The seats of a rematch: bots sit at once, and people's seats are kept for them."""
    seating = position.seating
    sitters = [
        None
        if sitter is None or sitter.left
        else replace(sitter, ready=sitter.bot is not None, nonce_hash=None, links=None)
        for sitter in seating.sitters
    ]
    played = seating.played + (position.table.scores is not None)
    return Seating(seating.settings, tuple(sitters), now(), seating.round + 1, played=played)


def offer_rematch(position: Position, seat: int, table: str) -> Plan | None:
    if position.seating.rematch is not None:
        return None
    remark = _remark("rematch", seat, position.sitter(seat))
    return Plan(Note(None, replace(position.seating, rematch=table), (remark,)))


def accept(position: Position, token: str, nonce_hash: object, options: object) -> Plan | None:
    """Takes a kept seat, with the last game's options unless others are given."""
    if not any(each and each.token_hash == hash_of(token) for each in position.seating.sitters):
        raise Refusal("full", "your seat at the rematch has been given up", "你的座位已经让出")
    seat = position.seat_of(token)
    sitter = position.sitter(seat)
    if sitter.ready:
        return None
    if position.pace.stage == "over":
        raise Refusal("wrong_stage", "the rematch has been called off", "再来一局已取消")
    chosen = sitter.options if options is None else options
    return sit(position, seat, with_choices(position, sitter, nonce_hash, chosen))


def decline(position: Position, token: str) -> Plan | None:
    return release(position, position.seat_of(token))


def release(position: Position, seat: int) -> Plan | None:
    """Frees a seat that is only being kept."""
    sitter = position.seating.sitters[seat]
    return None if sitter is None or sitter.ready else leave(position, seat, "")


def _with_sitter(seating: Seating, seat: int, sitter: Sitter | None) -> Seating:
    return replace(seating, sitters=(*seating.sitters[:seat], sitter, *seating.sitters[seat + 1 :]))


def _remark(kind: LineKind, seat: int, sitter: Sitter, text: str = "") -> Remark:
    return Remark(now(), kind, seat, sitter.name, text)
