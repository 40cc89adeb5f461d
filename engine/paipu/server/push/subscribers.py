"""A table's subscribers, and how much each has been sent."""

from typing import TYPE_CHECKING

from paipu.core.model.redaction import seen_by
from paipu.server.limits import Limits
from paipu.server.push.feeds import Feed
from paipu.server.push.updates import EventCache, UpdateBuilder, chat_lines
from paipu.server.refusals import Refusal, switched_off
from paipu.server.table.stored_table import RECENT_LINES, StoredTable


class Subscriber:
    if TYPE_CHECKING:
        feed: Feed

    def __init__(self, stored: StoredTable, seat: int | None, lang: str) -> None:
        self.seat = seat
        self.lang = lang
        self.token_hash = None if seat is None else stored.occupant(seat).token_hash
        self.next_event = stored.visible_events  # counted in the log, with the hidden ones
        self.sent_events = 0  # counted as this seat sees them
        self.sent_lines = stored.chat_count
        self.status = _status(stored, seat)


class Subscribers:
    def __init__(self, stored: StoredTable, update_builder: UpdateBuilder, limits: Limits) -> None:
        self._stored = stored
        self._update_builder = update_builder
        self._limits = limits
        self.members: list[Subscriber] = []

    def add(self, seat: int | None, since: int, lang: str) -> Subscriber:
        stored, limits = self._stored, self._limits
        peers = [each for each in self.members if each.seat == seat]
        if seat is None and len(peers) >= limits.spectators:
            message = f"this table has its limit of {limits.spectators} spectators"
            raise Refusal("too_many", message, "旁观人数已满")
        update = self._update_builder.reply(stored, seat, since, lang)
        subscriber = Subscriber(stored, seat, lang)
        subscriber.sent_events = update.start + len(update.events)

        def remove() -> None:
            self.members = [each for each in self.members if each is not subscriber]

        subscriber.feed = Feed(limits.backlog + RECENT_LINES, remove)
        for opening in (update, *chat_lines(stored, 0, lang)):
            subscriber.feed._put(opening)
        self.members = [*self.members, subscriber]
        if seat is not None and len(peers) >= limits.sockets_per_seat:
            peers[0].feed._end(
                Refusal("gone", "a newer socket took this one's place", "已在别处连接")
            )
        return subscriber

    def push(self) -> None:
        """Sends each subscriber what is new to it. If nothing is, it is sent nothing."""
        rendered: EventCache = {}
        for subscriber in self.members:
            self.push_to(subscriber, rendered)

    def push_to(
        self, subscriber: Subscriber, rendered: EventCache, regardless: bool = False
    ) -> None:
        stored, seat, feed = self._stored, subscriber.seat, subscriber.feed
        if seat is not None:
            occupant = stored.seating.occupants[seat]
            if occupant is None or occupant.token_hash != subscriber.token_hash:
                feed._end(Refusal("gone", "the seat has been given up", "你已离开座位"))
                return
        elif not stored.admits_spectators:
            feed._end(switched_off("spectators", "旁观"))
            return
        visible, status = stored.visible_events, _status(stored, seat)
        events = seen_by(stored.game, stored.events[subscriber.next_event : visible], seat)
        subscriber.next_event = visible
        if events or regardless or status != subscriber.status:
            lang, start = subscriber.lang, subscriber.sent_events
            subscriber.sent_events, subscriber.status = start + len(events), status
            feed._put(self._update_builder.update(stored, seat, lang, start, events, rendered))
        if subscriber.sent_lines != stored.chat_count:
            for line in chat_lines(stored, subscriber.sent_lines, subscriber.lang):
                feed._put(line)
            subscriber.sent_lines = stored.chat_count

    def end_feeds(self, refusal: Refusal) -> None:
        for subscriber in self.members:
            subscriber.feed._end(refusal)


def _status(stored: StoredTable, seat: int | None) -> tuple[object, ...]:
    """The parts of a seat's update that can change without an event that the seat sees."""
    progress = stored.progress
    turn = None if seat is None else progress.turns[seat]
    return (
        turn,
        seat in progress.acting,
        progress.stage,
        progress.public_at,  # an outage restarts the clock
        stored.public_seats,
        stored.seating.rematch,
    )
