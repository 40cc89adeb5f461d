"""Plans for playing again: the next table, and the seats that it keeps for people."""

import time

import msgspec
from msgspec.structs import replace

from paipu._errors import PaipuError
from paipu.core.bots import bot_maker
from paipu.core.loading import registry
from paipu.core.storage.table_notes import Note, Seating, now
from paipu.core.table import Table
from paipu.server.refusals import Refusal
from paipu.server.table.seating import chat_entry, leave, sit, with_choices
from paipu.server.table.stored_table import Plan, StoredTable, hash_token


def next_table(stored: StoredTable) -> tuple[Table, Seating]:
    """An undealt table under the game's newest version, and its seats."""
    before, seating = stored.table, _next_seating(stored)
    rules = msgspec.to_builtins(before.rules)
    if before.scores is not None:
        rules = stored.game.rematch(before.rules, before.state, seating.played)
    newest = registry.game(before.game)
    try:
        table = Table.open(newest, rules=rules, clock=time.time)
        _check_seats(StoredTable(table), seating)
    except PaipuError as error:
        raise Refusal(
            "invalid",
            f"the rematch cannot be played under version {newest.version} of the {newest.name} "
            f"rules: {error}; open a new table",
            f"无法按第 {newest.version} 版规则再来一局（{error}）；请新开一桌",
        ) from None
    return table, seating


def _check_seats(following: StoredTable, seating: Seating) -> None:
    """People's options are checked as they accept, when they can still choose others."""
    if following.table.seats != len(seating.occupants):
        raise PaipuError(f"it has {following.table.seats} seats, not {len(seating.occupants)}")
    for occupant in seating.occupants:
        if occupant is not None and occupant.bot is not None:
            bot_maker(following.game, occupant.bot)
            with_choices(following, occupant, None, occupant.options)


def _next_seating(stored: StoredTable) -> Seating:
    """The seats of a rematch: bots sit at once, and people's seats are kept for them."""
    seating = stored.seating
    occupants = [
        None
        if occupant is None or occupant.left
        else replace(occupant, ready=occupant.bot is not None, nonce_hash=None, connections=None)
        for occupant in seating.occupants
    ]
    played = seating.played + (stored.table.scores is not None)
    return Seating(seating.settings, tuple(occupants), now(), seating.round + 1, played=played)


def offer(stored: StoredTable, seat: int, table: str) -> Plan | None:
    if stored.seating.rematch is not None:
        return None
    entry = chat_entry("rematch", seat, stored.occupant(seat))
    return Plan(Note(None, replace(stored.seating, rematch=table), (entry,)))


def accept(stored: StoredTable, token: str, nonce_hash: object, options: object) -> Plan | None:
    """Takes a kept seat, with the last game's options unless others are given."""
    if not any(each and each.token_hash == hash_token(token) for each in stored.seating.occupants):
        raise Refusal("full", "your seat at the rematch has been given up", "你的座位已经让出")
    seat = stored.seat_of(token)
    occupant = stored.occupant(seat)
    if occupant.ready:
        return None
    if stored.progress.stage == "over":
        raise Refusal("wrong_stage", "the rematch has been called off", "再来一局已取消")
    chosen = occupant.options if options is None else options
    return sit(stored, seat, with_choices(stored, occupant, nonce_hash, chosen))


def decline(stored: StoredTable, token: str) -> Plan | None:
    return release(stored, stored.seat_of(token))


def release(stored: StoredTable, seat: int) -> Plan | None:
    """Frees a seat that is only being kept."""
    occupant = stored.seating.occupants[seat]
    return None if occupant is None or occupant.ready else leave(stored, seat, "")
