"""The table, drawn with Rich. Whatever a colour says, a mark or a word says too."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from paipu._words import counted, name_of, padded, say
from paipu.games.riichi.rules.descriptions import tile_text
from paipu.games.riichi.rules.melds import LaidMeld
from paipu.games.riichi.rules.rounds import round_text
from paipu.games.riichi.rules.view import SeenDiscard, View
from paipu.games.riichi.terminal.hand_status import hand_status
from paipu.games.riichi.terminal.results import result_lines, standings
from paipu.games.riichi.tiles import Tile, dora_of
from paipu.pieces.tiles.drawing import (
    Rack,
    framed,
    hand_picture,
    meld_picture,
    tile_picture,
    tiles_picture,
)
from paipu.pieces.tiles.names import wind_text

_LONGEST_NAME = 14  # cells
_OFFERS = {
    "discard": ("On offer: {tile}, from {who}", "{who} 打出 {tile}"),
    "added_kan": ("On offer: {tile}, added to {who}'s pon", "{who} 加杠 {tile}"),
    "concealed_kan": ("On offer: {tile}, of {who}'s concealed kan", "{who} 暗杠 {tile}"),
}


def seat_picture(view: View, names: Sequence[str], lang: str) -> RenderableType:
    parts = list(_seats([view] * 4, names, lang, face_up=False))
    if view.hand and view.result is None:
        dora = [tile for tile in view.hand if tile.kind in view.dora]
        parts += [Rack(view.hand, view.drawn, lang, dora), *hand_status(view, lang)]
    return _framed(view, parts, names, lang)


def exposed_picture(views: Sequence[View], names: Sequence[str], lang: str) -> RenderableType:
    """`views` is every seat's own."""
    return _framed(views[0], list(_seats(views, names, lang, face_up=True)), names, lang)


def _framed(view: View, parts: list[RenderableType], names: Sequence[str], lang: str) -> Panel:
    title = say(lang, "Riichi", "立直麻将")
    if not view.hand_number:
        return framed(title, "", parts)
    if view.result is not None:
        parts += result_lines(view.result, names, lang)
    elif view.offer is not None:
        who, tile = name_of(view.offer.seat, names, lang), tile_text(view.offer.tile, lang)
        words = say(lang, *_OFFERS[view.offer.kind]).format(who=who, tile=tile)
        parts.append(Text(words, "bold yellow"))
    if view.results is not None:
        parts += standings(view, names, lang)
    hand, left = round_text(view.round, 0, lang), view.tiles_left
    status = say(
        lang,
        f"{hand} · {view.honba} honba · {counted(view.sticks, 'stick')} · draws left: {left}",
        f"{hand} · {view.honba} 本场 · 立直棒 {view.sticks} · 余 {left} 张",
    )
    legend = say(
        lang,
        "' drawn and discarded   < > riichi   ^ called",
        "' 摸切   < > 立直宣言牌   ^ 被鸣走",
    )
    return framed(title, f" · {status}", [_dora(view, lang), *parts], legend)


def _dora(view: View, lang: str) -> Text:
    ura = () if view.result is None else view.result.ura_indicators
    shown = [(say(lang, "Dora ", "宝牌 "), view.indicators)]
    shown += [(say(lang, "Ura dora ", "里宝牌 "), ura)] * bool(ura)
    return Text("   ").join(
        Text.assemble(
            (lead, "bold"),
            tiles_picture(map(dora_of, indicators), lang),
            (say(lang, f" (indicator{'s' * (len(indicators) > 1)} ", "（指示牌 "), "dim"),
            tiles_picture(indicators, lang),
            (say(lang, ")", "）"), "dim"),
        )
        for lead, indicators in shown
    )


def _seats(
    views: Sequence[View], names: Sequence[str], lang: str, *, face_up: bool
) -> Iterator[RenderableType]:
    """For each seat a line with its points and melds, and below it its hand and discards."""
    winds = padded([wind_text(wind, lang) for wind in views[0].winds])
    shown = [Text(name_of(seat, names, lang)) for seat in range(4)]
    width = min(_LONGEST_NAME, max(name.cell_len for name in shown))
    for seat, (view, name) in enumerate(zip(views, shown, strict=True)):
        name.truncate(width, overflow="crop", pad=True)
        name.stylize("bold" if seat == view.seat and not face_up else "")
        heading = Text.assemble(
            (">" if seat == view.turn else " ", "bold green"),
            (f" {winds[seat]} ", "yellow" if seat == view.dealer else ""),
            name,
            f" {view.points[seat]:7,}",
        )
        row = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
        row.add_row(heading, Text(" ").join(_beside_points(view, seat, face_up, lang)))
        yield row
        for line in filter(None, _tile_lines(view, seat, face_up, lang)):
            yield Padding(line, (0, 0, 0, 4))


def _beside_points(view: View, seat: int, face_up: bool, lang: str) -> Iterator[Text]:
    if view.result is not None and (paid := view.result.payments[seat]):
        yield Text(f"({paid:+,})", "green" if paid > 0 else "red")
    if view.riichi[seat]:
        yield Text(say(lang, "RIICHI", "立直"), "bold yellow")
    if face_up and view.furiten:
        yield Text(say(lang, "furiten", "振听"), "red")
    for meld in view.melds[seat]:
        yield _meld(meld, seat, lang)


def _tile_lines(view: View, seat: int, face_up: bool, lang: str) -> Iterator[Text]:
    result, last = view.result, view.drawn
    hand = view.hand if face_up or (result is not None and seat == view.seat) else ()
    if result is not None and result.hands[seat]:
        last = next((win.tile for win in result.wins if win.seat == seat), None)
        hand = result.hands[seat] + (() if last is None else (last,))
    if hand:
        tiles = hand_picture(hand, last if last in hand else None, lang)
        if lang == "zh":  # with spaces, fourteen names would not fit on a line
            tiles = Text().join(tiles.split(" "))
        yield Text.assemble((say(lang, "hand: ", "手牌 "), "dim"), tiles)
    if view.results is None or face_up:  # or else the standings would not fit on the screen
        newest = sum(map(len, view.discards)) - 1
        yield Text(" ").join(
            _discard(each, each.number == newest, lang) for each in view.discards[seat]
        )


def _discard(discard: SeenDiscard, is_newest: bool, lang: str) -> Text:
    text = _sideways(discard.tile, lang) if discard.riichi else tile_picture(discard.tile, lang)
    text = Text.assemble(text, "'" * discard.drawn, "^" * discard.called)
    if discard.drawn and not discard.riichi:
        text.stylize("dim")
    if is_newest and not discard.called:
        text.stylize("reverse not dim")
    return text


def _meld(meld: LaidMeld, seat: int, lang: str) -> Text:
    """The called tile lies sideways, on the side of the seat that gave it."""
    if meld.source is None or meld.called is None:
        return meld_picture("concealed_kong", meld.tiles, lang)
    own = list(meld.tiles)
    own.remove(meld.called)
    tiles = [tile_picture(tile, lang) for tile in own]
    place = (0, len(own), 1, 0)[(meld.source - seat) % 4]
    tiles.insert(place, _sideways(meld.called, lang))
    return Text.assemble("[", Text(say(lang, " ", "")).join(tiles), "]")


def _sideways(tile: Tile, lang: str) -> Text:
    return Text.assemble(("<", "bold"), tile_picture(tile, lang), (">", "bold"))
