"""Plans for going on without someone: a bot in their place, or their seat freed."""

from msgspec.structs import replace

from paipu.core.model import abort_reasons
from paipu.core.storage.table_notes import Note, Seating
from paipu.server.limits import Limits
from paipu.server.refusals import Refusal, switched_off
from paipu.server.table import moves, seating
from paipu.server.table.stored_table import Plan, StoredTable


def tables_bot(seats: Seating) -> str | None:
    """The bot that sets the table's skill, if its settings or its seats name one."""
    seated = (each.bot for each in seats.occupants if each and each.bot)
    return seats.settings.default_bot or next(seated, None)


def autoplay(stored: StoredTable, seat: int, bot: str | None, limits: Limits) -> Plan | None:
    if bot is not None and stored.progress.stage != "playing":
        raise Refusal("wrong_stage", "a bot can take over only during play", "对局中才能托管")
    occupant = stored.occupant(seat)
    if (occupant.autoplay is None) == (bot is None):
        return None
    after = seating.with_occupant(stored.seating, seat, replace(occupant, autoplay=bot))
    line = seating.chat_entry("stand_in" if bot else "took_back", seat, occupant)
    return seating.announcing(stored, after, (line,), limits)


def skip(
    stored: StoredTable, token: str, seat: int, bot: str | None, limits: Limits
) -> Plan | None:
    """Goes on without another seat's occupant; with `bot`, that plays for them until they come."""
    asker, stage = stored.seat_of(token), stored.progress.stage
    if seat == asker:
        raise Refusal("invalid", "you cannot skip your own seat", "不能跳过自己的座位")
    if stage == "playing" and bot is not None:
        return _stand_in_during_play(stored, seat, bot, limits)
    if stage == "revealing" and bot is None and seat in stored.table.to_reveal:
        return moves.abort(stored, abort_reasons.CALLED_OFF, asker)
    if stage != "waiting":
        raise Refusal("wrong_stage", "the table is not waiting for that seat", "现在不用等这个座位")
    if stored.occupant(asker).awaited:
        raise Refusal("wrong_stage", "take your own seat first", "请先入座")
    if stored.between_games:
        message = "a series keeps its seats, and deals the next game by itself"
        raise Refusal("wrong_stage", message, "比赛中不能换人，下一局会自动开始")
    if (occupant := stored.seating.occupants[seat]) is None:
        return None
    if occupant.bot is None and not occupant.awaited:
        raise Refusal("wrong_stage", "that player has taken their seat", "这位玩家已经入座")
    return _free(stored, seat) if bot is None else _stand_in_at_the_deal(stored, seat, bot)


def _free(stored: StoredTable, seat: int) -> Plan:
    occupant = stored.occupant(seat)
    if occupant.bot is not None and stored.seating.settings.bots != "seated":
        message = "a bot can be removed only where the seated choose the bots"
        raise Refusal("forbidden", message, "本桌的电脑不能移除")
    line = seating.chat_entry("freed", seat, occupant)
    return Plan(Note(None, seating.with_occupant(stored.seating, seat, None), (line,)))


def _stand_in_at_the_deal(stored: StoredTable, seat: int, bot: str) -> Plan | None:
    if not _needs_stand_in(stored, seat):
        return None
    occupant = replace(stored.occupant(seat), ready=True, autoplay=bot)
    return seating.sit(stored, seat, occupant, "stand_in")


def _stand_in_during_play(stored: StoredTable, seat: int, bot: str, limits: Limits) -> Plan | None:
    if not _needs_stand_in(stored, seat):
        return None
    if stored.occupant(seat).connected:
        raise Refusal("wrong_stage", "that player is at the table", "这位玩家在线")
    return autoplay(stored, seat, bot, limits)


def _needs_stand_in(stored: StoredTable, seat: int) -> bool:
    """False if a bot plays the seat already. Refuses where another player may not call one."""
    occupant = stored.occupant(seat)
    if occupant.played_by is not None:
        return False
    if not stored.seating.settings.stand_ins:
        raise switched_off("stand-ins", "替离线玩家托管")
    if occupant.player_id is not None:  # an application may settle stakes on it
        message = "only its owner can hand an account's seat to a bot"
        raise Refusal("forbidden", message, "账号玩家只能由本人托管")
    return True
