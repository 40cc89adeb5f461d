"""The table, drawn with Rich."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from paipu._words import name_of, say
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.descriptions import kind_text
from paipu.games.doudizhu.rules.house.descriptions import rank_text
from paipu.games.doudizhu.rules.view import View
from paipu.games.doudizhu.terminal import house_drawing as house
from paipu.pieces.cards.card import DECK, Card
from paipu.pieces.cards.drawing import MARKED, CardRow, card_line

_WIDTH = 80


def seat_picture(view: View, names: Sequence[str], lang: str) -> RenderableType:
    parts: list[RenderableType] = [_seats(view, names, lang)]
    if view.phase == "playing" and view.rules.counter:
        parts.append(_unseen(view, lang))
    parts += house.notes(view, lang, with_shown=True)
    if view.hand:
        hand = house.wild_first(view, view.hand)
        parts.append(CardRow(hand, lang, house.wild_cards(view, hand)))
    return _framed(view, parts, lang)


def exposed_picture(
    view: View, hands: Sequence[Sequence[Card]], names: Sequence[str], lang: str
) -> RenderableType:
    seats, notes = _seats(view, names, lang), house.notes(view, lang, with_shown=False)
    return _framed(view, [seats, *notes, "", _hands(view, hands, names, lang)], lang)


def plays_picture(heading: str, plays: Sequence[Play], lang: str) -> RenderableType:
    grid = Table.grid(Column(style="cyan", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    by_kind: dict[str, list[str]] = {}
    for play in plays:
        by_kind.setdefault(kind_text(play, lang), []).append(str(play))
    for kind, alike in by_kind.items():
        grid.add_row(Text(kind), Text(" ".join(alike)))
    return Group(Text(heading, "bold"), grid)


def _framed(view: View, parts: Sequence[RenderableType], lang: str) -> Panel:
    facts = [Text(say(lang, "Dou Dizhu", "斗地主"), "bold")]
    if view.phase == "bidding":
        stage = ("calling", "叫地主") if view.rules.landlord == "rob" else ("bidding", "叫分")
        facts.append(Text(say(lang, *stage) + f" ×{view.multiplier}" * (view.multiplier > 1)))
    elif view.landlord is not None:
        facts.append(Text(say(lang, f"bid {view.bid}", f"{view.bid} 分") + f" ×{view.multiplier}"))
    if view.phase == "doubling":
        facts.append(Text(say(lang, "doubling", "加倍")))
    if view.wild is not None:
        facts.append(Text(say(lang, "wild ", "癞子 ") + rank_text(view.wild), MARKED))
    if view.scores is not None and view.landlord is not None:
        held = view.scores[view.landlord] > 0
        result = ("landlord wins", "地主胜") if held else ("peasants win", "农民胜")
        facts.append(Text(say(lang, *result), "bold"))
    if view.kitty:
        facts.append(Text(say(lang, "kitty ", "底牌 ")) + card_line(view.kitty, lang))
    return Panel(Group(*parts), title=Text(" · ").join(facts), title_align="left", width=_WIDTH)


def _seats(view: View, names: Sequence[str], lang: str) -> Table:
    grid = Table.grid(
        Column(width=1),
        _name_column(),
        Column(no_wrap=True),
        Column(justify="right", no_wrap=True),
        Column(overflow="fold"),
        padding=(0, 2),
    )
    for seat, left in enumerate(view.hand_sizes):
        grid.add_row(
            Text(">" if seat == view.turn else "", "bold green"),
            Text(name_of(seat, names, lang), "bold" if seat == view.seat else ""),
            _role(view, seat, lang),
            Text(
                say(lang, f"{left} card{'s' if left != 1 else ' '}", f"{left} 张"),
                "bold red" if 0 < left <= 2 else "",
            ),
            _last_turn(view, seat, lang),
        )
    return grid


def _name_column() -> Column:
    return Column(max_width=16, no_wrap=True, overflow="crop")


def _role(view: View, seat: int, lang: str) -> Text:
    if view.landlord is None:
        return Text()
    if seat == view.landlord:
        role = Text(say(lang, "landlord", "地主"), "yellow")
    else:
        role = Text(say(lang, "peasant", "农民"), "cyan")
    doubling = house.doubling_text(view, seat, lang)
    return Text.assemble(role, ", ", doubling) if doubling else role


def _last_turn(view: View, seat: int, lang: str) -> Text:
    if view.phase == "bidding" and (call := view.calls[seat]):
        return Text(say(lang, call, house.CALLS[call]), "dim" if call.startswith("no") else "")
    if view.phase == "bidding":
        bid = view.bids[seat]
        if bid:
            return Text(say(lang, f"bid {bid}", f"{bid} 分"))
        return Text("" if bid is None else say(lang, "pass", "不叫"), "dim")
    last = view.last[seat]
    if last is None or seat == view.turn:
        return Text()
    if not last:
        return Text(say(lang, "pass", "不要"), "dim")
    if seat == view.leader and view.phase == "playing":
        return house.played_line(view, seat, lang) + Text(
            say(lang, "  (to beat)", "  （最大）"), "bold"
        )
    return house.played_line(view, seat, lang)


def _unseen(view: View, lang: str) -> Text:
    """The count of cards that a careful player keeps: those neither played nor in this hand."""
    seen = set(view.hand).union(*view.played)
    counts = Counter(card.rank for card in reversed(DECK) if card not in seen)
    ranks = " ".join(rank * count for rank, count in counts.items())
    return Text(say(lang, "unseen: ", "记牌：") + ranks, "dim")


def _hands(view: View, hands: Sequence[Sequence[Card]], names: Sequence[str], lang: str) -> Table:
    grid = Table.grid(_name_column(), Column(overflow="fold"), padding=(0, 2))
    for seat, hand in enumerate(hands):
        cards = house.held_line(view, hand, lang)
        cards.append(" ?" * (view.hand_sizes[seat] - len(hand)), "dim")  # never shown in a record
        grid.add_row(Text(name_of(seat, names, lang)), cards)
    return grid
