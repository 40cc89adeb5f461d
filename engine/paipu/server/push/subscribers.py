"""A table's subscribers, and how far each has been told."""

from typing import TYPE_CHECKING

from paipu.core.model.redaction import seen_by
from paipu.server.limits import Limits
from paipu.server.push.feeds import Feed
from paipu.server.push.updates import Teller, Told, chat_lines
from paipu.server.refusals import Refusal
from paipu.server.table.stored_table import RECENT_LINES, Position


class Listener:
    if TYPE_CHECKING:
        feed: Feed

    def __init__(self, position: Position, seat: int | None, lang: str) -> None:
        self.seat = seat
        self.lang = lang
        self.token_hash = None if seat is None else position.sitter(seat).token_hash
        self.passed = position.shown  # events of the log, seen or hidden
        self.seen = 0
        self.lines = position.remarked
        self.standing = _standing(position, seat)


class Audience:
    def __init__(self, position: Position, teller: Teller, limits: Limits) -> None:
        self._position = position
        self._teller = teller
        self._limits = limits
        self.listeners: list[Listener] = []

    def admit(self, seat: int | None, since: int, lang: str) -> Listener:
        position, limits = self._position, self._limits
        peers = [each for each in self.listeners if each.seat == seat]
        if seat is None and len(peers) >= limits.spectators:
            message = f"this table has its limit of {limits.spectators} spectators"
            raise Refusal("too_many", message, "旁观人数已满")
        update = self._teller.reply(position, seat, since, lang)
        listener = Listener(position, seat, lang)
        listener.seen = update.start + len(update.events)

        def dismiss() -> None:
            self.listeners = [each for each in self.listeners if each is not listener]

        listener.feed = Feed(limits.backlog + RECENT_LINES, dismiss)
        for opening in (update, *chat_lines(position, 0, lang)):
            listener.feed._put(opening)
        self.listeners = [*self.listeners, listener]
        if seat is not None and len(peers) >= limits.sockets_per_seat:
            peers[0].feed._end(
                Refusal("gone", "a newer socket took this one's place", "已在别处连接")
            )
        return listener

    def tell(self) -> None:
        """Tells each listener what is new to it; one for whom nothing is new hears nothing."""
        told: Told = {}
        for listener in self.listeners:
            self.tell_one(listener, told)

    def tell_one(self, listener: Listener, told: Told, regardless: bool = False) -> None:
        position, seat, feed = self._position, listener.seat, listener.feed
        if seat is not None:
            sitter = position.seating.sitters[seat]
            if sitter is None or sitter.token_hash != listener.token_hash:
                feed._end(Refusal("gone", "the seat has been given up", "你已离开座位"))
                return
        shown, standing = position.shown, _standing(position, seat)
        events = seen_by(position.game, position.events[listener.passed : shown], seat)
        listener.passed = shown
        if events or regardless or standing != listener.standing:
            lang, start = listener.lang, listener.seen
            listener.seen, listener.standing = start + len(events), standing
            feed._put(self._teller.update(position, seat, lang, start, events, told))
        if listener.lines != position.remarked:
            for line in chat_lines(position, listener.lines, listener.lang):
                feed._put(line)
            listener.lines = position.remarked

    def dismiss(self, refusal: Refusal) -> None:
        for listener in self.listeners:
            listener.feed._end(refusal)


def _standing(position: Position, seat: int | None) -> tuple[object, ...]:
    """All that can change a seat's update without giving it an event."""
    pace = position.pace
    turn = None if seat is None else pace.turns[seat]
    return turn, seat in pace.acting, pace.stage, position.faces, position.seating.rematch
