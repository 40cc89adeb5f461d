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
    announced = stored.chat_count < limits.chat_lines and stored.progress.stage != "over"
    return Plan(Note(None, after, (line,) if announced else ()))


def skip(
    stored: StoredTable, token: str, seat: int, bot: str | None, limits: Limits
) -> Plan | None:
    """Goes on without a seat's occupant; with `bot`, that plays for them until they come."""
    asker, occupant = stored.seat_of(token), stored.seating.occupants[seat]
    if stored.progress.stage == "playing" and bot is not None:
        return _stand_in(stored, seat, bot, limits)
    if stored.progress.stage == "waiting" and stored.occupant(asker).awaited:
        raise Refusal("wrong_stage", "take your own seat first", "请先入座")
    if stored.progress.stage == "revealing" and seat in stored.table.to_reveal and bot is None:
        return moves.abort(stored, abort_reasons.CALLED_OFF, asker)
    if stored.progress.stage != "waiting":
        raise Refusal("wrong_stage", "the table is not waiting for that seat", "现在不用等这个座位")
    if stored.between_games:
        message = "a series keeps its seats, and deals the next game by itself"
        raise Refusal("wrong_stage", message, "比赛中不能换人，下一局会自动开始")
    if occupant is None:
        return None
    if occupant.ready and occupant.played_by is None:
        raise Refusal("wrong_stage", "that player has taken their seat", "这位玩家已经入座")
    if bot is None:
        line = seating.chat_entry("freed", seat, occupant)
        return Plan(Note(None, seating.with_occupant(stored.seating, seat, None), (line,)))
    if occupant.ready:
        return None
    # An application may settle stakes on an account, which must therefore agree to each game.
    if occupant.player_id is not None:
        message = "an account is dealt in only once its owner has taken the seat"
        raise Refusal("forbidden", message, "账号玩家须本人入座")
    return seating.sit(stored, seat, replace(occupant, ready=True, autoplay=bot), "stand_in")


def _stand_in(stored: StoredTable, seat: int, bot: str, limits: Limits) -> Plan | None:
    occupant = stored.occupant(seat)
    if occupant.played_by is not None:
        return None
    if not stored.seating.settings.stand_ins:
        raise switched_off("stand-ins", "替离线玩家托管")
    if occupant.connected:
        raise Refusal("wrong_stage", "that player is at the table", "这位玩家在线")
    return autoplay(stored, seat, bot, limits)
