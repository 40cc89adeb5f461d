"""Turns a stored table into what one seat may see. Nothing else builds a client's messages."""

import io
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from paipu._words import say
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Aborted, Event, Marked, Sat
from paipu.core.model.fairness import Receipt
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Terminal
from paipu.core.model.json_data import to_data
from paipu.core.model.redaction import count_through_last_seen
from paipu.core.storage.table_notes import ChatEntry
from paipu.server.limits import Limits
from paipu.server.messages import Line, Update
from paipu.server.table import deadlines, series
from paipu.server.table.stored_table import StoredTable

Signer = Callable[[Receipt], str]
# Most seats are sent the same events, so each is put in words once: by its place in the update,
# and the language.
EventCache = dict[tuple[int, str], tuple[Event, dict[str, Any], str]]

_ANNOUNCEMENTS = {
    "joined": ("{} joins the table", "{} 加入牌桌"),
    "left": ("{} leaves the table", "{} 离开牌桌"),
    "away": ("{} has lost the connection", "{} 掉线了"),
    "back": ("{} is back", "{} 回来了"),
    "rematch": ("{} asks for a rematch", "{} 想再来一局"),
    "stand_in": ("A bot is playing for {}", "电脑正在替 {} 出牌"),
    "took_back": ("{} is playing again", "{} 取消了托管"),
    "freed": ("{}'s seat is free again", "{} 的座位已空出"),
}


@cache
def terminal_of(game: Game) -> Terminal:
    return game.terminal()


@lru_cache(maxsize=8192)
def text_and_label(game: Game, action: Any, lang: str) -> tuple[str, str]:
    """An action's text, and its label."""
    return str(action), terminal_of(game).label(action, lang)


class UpdateBuilder:
    def __init__(self, limits: Limits, signer: Signer | None) -> None:
        self._limits = limits
        self._signer = signer

    def reply(self, stored: StoredTable, seat: int | None, since: int | None, lang: str) -> Update:
        """An update with the seat's events from number `since`, or with none."""
        start, events = stored.seen_since(seat, since)
        return self.update(stored, seat, lang, start, events, {})

    def update(
        self,
        stored: StoredTable,
        seat: int | None,
        lang: str,
        start: int,
        events: Sequence[Event],
        rendered: EventCache,
    ) -> Update:
        game, table, progress, seating = stored.game, stored.table, stored.progress, stored.seating
        data, lines = [], []
        for place, event in enumerate(events):
            known = rendered.get((place, lang))
            if type(event) is Marked and event.by == "timeout":
                known = event, to_data(event), _timeout_words(stored, events, place, lang)
            elif known is None or known[0] is not event:
                known = event, to_data(event), _words(stored, event, lang)
                rendered[place, lang] = known
            data.append(known[1])
            lines.append(known[2])
        legal: list[str] = []
        labels: list[str] = []
        if seat is not None and seat in progress.acting:
            for action in table.legal(seat):
                text, label = text_and_label(game, action, lang)
                legal.append(text)
                labels.append(label)
        over = progress.stage == "over"
        ending = stored.events[-2] if over else None
        return Update(
            "update",
            stored.id,
            game.name,
            stored.commitment,
            seating.settings,
            seat,
            progress.stage,
            over,
            stored.public_seats,
            table.to_reveal if progress.stage == "revealing" else (),
            to_data(game.view(stored.visible_state, seat)),
            legal,
            labels,
            None if seat is None else progress.turns[seat],
            deadlines.deadline(seating, progress, seat, self._limits),
            start,
            data,
            lines,
            self._receipt(stored, seat),
            table.scores if over else None,
            {"reason": ending.reason, "seat": ending.seat} if isinstance(ending, Aborted) else None,
            seating.round,
            seating.rematch,
            game.version,
            series.standings(stored) if over else None,
            seating.first,
            seating.previous,
        )

    def _receipt(self, stored: StoredTable, seat: int | None) -> dict[str, Any]:
        """It covers the log up to the last event that the seat saw. Most seats share one."""
        count = count_through_last_seen(stored.game, stored.events, stored.visible_events, seat)
        # Receipts are reused: a signature can differ each time, and so betray a hidden event.
        for kept in stored.receipts.values():
            if kept[0] == count:
                break
        else:
            kept = count, self._new_receipt(stored, count)
        stored.receipts[seat] = kept
        return kept[1].copy()

    def _new_receipt(self, stored: StoredTable, count: int) -> dict[str, Any]:
        receipt = Receipt(stored.id, stored.commitment, stored.table._digest_through(count))
        data = {"id": receipt.id, "commitment": receipt.commitment, "digest": receipt.digest}
        if self._signer is not None:
            data["signature"] = self._signer(receipt)
        return data


def chat_lines(stored: StoredTable, start: int, lang: str) -> list[Line]:
    """The lines from number `start`, as far back as they are kept."""
    numbered = enumerate(stored.chat, stored.chat_count - len(stored.chat))
    return [
        Line("chat", n, each.at, each.kind, each.seat, each.name, _text(stored, each, lang))
        for n, each in numbered
        if n >= start
    ]


def table_text(stored: StoredTable, seat: int | None, lang: str, width: int, color: bool) -> str:
    """The table as the command line would draw it."""
    from rich.console import Console

    view = stored.game.view(stored.visible_state, seat)
    names = [name or "-" for name in stored.names]
    page = io.StringIO()
    Console(
        file=page,
        width=width,
        height=25,
        color_system="standard" if color else None,
        force_terminal=color,
        no_color=not color,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
    ).print(terminal_of(stored.game).table(view, names, lang))
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def _timeout_words(stored: StoredTable, seen: Sequence[Event], place: int, lang: str) -> str:
    mark, move = seen[place], seen[place + 1]
    # Of a move that was redacted, no more is told than it still shows.
    named = stored.game.action_of((move,)) if move == _event_after(stored, mark) else None
    mover = named[0] if named else getattr(move, "seat", None)
    return describe(stored.game, mark, lang, stored.names, mover)


def _event_after(stored: StoredTable, mark: Event) -> Event:
    """Sought from the end, where a new mark is."""
    place = len(stored.events) - 1
    while stored.events[place - 1] is not mark:
        place -= 1
    return stored.events[place]


def _words(stored: StoredTable, event: Event, lang: str) -> str:
    if type(event) is Marked:
        return ""  # `players` says which seats bots play
    if type(event) is Sat:  # the log may have another name
        event = replace(event, name=stored.names[event.seat])
    return describe(stored.game, event, lang, stored.names)


def _text(stored: StoredTable, entry: ChatEntry, lang: str) -> str:
    if entry.kind == "say":
        return entry.text
    if entry.kind == "result":
        return _words(stored, stored.events[-2], lang)
    return say(lang, *_ANNOUNCEMENTS[entry.kind]).format(entry.name)
