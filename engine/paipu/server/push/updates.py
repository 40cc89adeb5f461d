"""Turns a position into what one seat may be told. Nothing else builds a client's messages."""

import io
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any

from paipu._words import say
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Aborted, Event, Marked
from paipu.core.model.fairness import Receipt
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Terminal
from paipu.core.model.json_data import to_data
from paipu.core.model.redaction import count_through_last_seen, seen_by
from paipu.core.storage.codec import encode_events
from paipu.server.limits import Limits
from paipu.server.messages import Line, Update
from paipu.server.stored_notes import Remark
from paipu.server.table import deadlines
from paipu.server.table.stored_table import Position

Signer = Callable[[Receipt], str]
# Events already put into data and words for one seat, kept for the next. By identity and language.
Told = dict[tuple[int, str], tuple[Event, dict[str, Any], str]]

_ANNOUNCEMENTS = {
    "joined": ("{} joins the table", "{} 加入牌桌"),
    "left": ("{} leaves the table", "{} 离开牌桌"),
    "away": ("{} has lost the connection", "{} 掉线了"),
    "back": ("{} is back", "{} 回来了"),
    "rematch": ("{} asks for a rematch", "{} 想再来一局"),
}


@cache
def terminal_of(game: Game) -> Terminal:
    return game.terminal()


@lru_cache(maxsize=8192)
def wording(game: Game, action: Any, lang: str) -> tuple[str, str]:
    """An action's text, and its label."""
    return str(action), terminal_of(game).label(action, lang)


class Teller:
    def __init__(self, limits: Limits, signer: Signer | None) -> None:
        self._limits = limits
        self._signer = signer

    def reply(self, position: Position, seat: int | None, since: int | None, lang: str) -> Update:
        """An update with the seat's events from number `since`, or with none."""
        seen = seen_by(position.game, position.events[: position.shown], seat)
        start = len(seen) if since is None else min(since, len(seen))
        return self.update(position, seat, lang, start, seen[start:], {})

    def update(
        self,
        position: Position,
        seat: int | None,
        lang: str,
        start: int,
        events: Sequence[Event],
        told: Told,
    ) -> Update:
        game, table, pace, seating = position.game, position.table, position.pace, position.seating
        data, lines = [], []
        for event in events:
            known = told.get((id(event), lang))
            if known is None:
                known = event, to_data(event), _words(position, event, lang)
                told[id(event), lang] = known
            data.append(known[1])
            lines.append(known[2])
        legal: list[str] = []
        labels: list[str] = []
        if seat is not None and seat in pace.acting:
            for action in table.legal(seat):
                text, label = wording(game, action, lang)
                legal.append(text)
                labels.append(label)
        over = pace.stage == "over"
        ending = position.events[-2] if over else None
        return Update(
            "update",
            position.id,
            game.name,
            position.commitment,
            seating.settings,
            seat,
            pace.stage,
            over,
            position.faces,
            table.to_reveal if pace.stage == "revealing" else (),
            to_data(game.view(position.shown_state, seat)),
            legal,
            labels,
            None if seat is None else pace.turns[seat],
            deadlines.deadline(seating.settings, pace, seat, self._limits),
            start,
            data,
            lines,
            self._receipt(position, seat),
            table.scores if over else None,
            {"reason": ending.reason, "seat": ending.seat} if isinstance(ending, Aborted) else None,
            seating.round,
            seating.rematch,
        )

    def _receipt(self, position: Position, seat: int | None) -> dict[str, Any]:
        """Up to the last event that the seat saw, which is mostly the same one for all."""
        curtain = position.pace.curtain
        shown = position.events if curtain is None else position.events[:curtain]
        count = count_through_last_seen(position.game, shown, seat)
        # A seat keeps its own, or a signature that differs each time would show a hidden event.
        for kept in position.receipts.values():
            if kept[0] == count:
                break
        else:
            kept = count, self._new_receipt(position, count)
        position.receipts[seat] = kept
        return kept[1].copy()

    def _new_receipt(self, position: Position, count: int) -> dict[str, Any]:
        if count == len(position.events):
            digest = position.table.digest
        else:
            digest = sha256(encode_events(position.events[:count])).hexdigest()
        receipt = Receipt(position.id, position.commitment, digest)
        data = {"id": receipt.id, "commitment": receipt.commitment, "digest": receipt.digest}
        if self._signer is not None:
            data["signature"] = self._signer(receipt)
        return data


def chat_lines(position: Position, start: int, lang: str) -> list[Line]:
    """The lines from number `start`, as far back as they are kept."""
    numbered = enumerate(position.remarks, position.remarked - len(position.remarks))
    return [
        Line("chat", n, each.at, each.kind, each.seat, each.name, _text(position, each, lang))
        for n, each in numbered
        if n >= start
    ]


def picture(position: Position, seat: int | None, lang: str, width: int, color: bool) -> str:
    """The table as the command line would draw it."""
    from rich.console import Console

    view = position.game.view(position.shown_state, seat)
    names = [name or "-" for name in position.names]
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
    ).print(terminal_of(position.game).table(view, names, lang))
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def _words(position: Position, event: Event, lang: str) -> str:
    if type(event) is Marked and event.by != "timeout":
        return ""  # `players` says which seats bots play
    return describe(position.game, event, lang, position.names)


def _text(position: Position, remark: Remark, lang: str) -> str:
    if remark.kind == "say":
        return remark.text
    if remark.kind == "result":
        return _words(position, position.events[-2], lang)
    return say(lang, *_ANNOUNCEMENTS[remark.kind]).format(remark.name)
