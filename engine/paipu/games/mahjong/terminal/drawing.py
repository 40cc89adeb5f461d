"""The table, drawn with Rich."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from paipu._words import name_of, say
from paipu.games.mahjong.rules.descriptions import fan_text, worth_text
from paipu.games.mahjong.rules.view import Result, View, Wait
from paipu.pieces.tiles.drawing import (
    Rack,
    framed,
    hand_picture,
    meld_picture,
    tile_picture,
    tiles_picture,
)
from paipu.pieces.tiles.names import shanten_text, tile_text, wind_text


def seat_picture(view: View, names: Sequence[str], lang: str) -> RenderableType:
    parts: list[RenderableType] = [_seats([view] * view.rules.seats, names, lang, face_up=False)]
    if view.hand and view.result is None:
        parts += [Rack(view.hand, view.drawn, lang), *_hand_status(view, lang)]
    return _framed(view, parts, names, lang)


def exposed_picture(views: Sequence[View], names: Sequence[str], lang: str) -> RenderableType:
    """`views` is every seat's own."""
    return _framed(views[0], [_seats(views, names, lang, face_up=True)], names, lang)


def _framed(view: View, parts: list[RenderableType], names: Sequence[str], lang: str) -> Panel:
    if view.result is not None:
        parts += ["", *_result(view.result, names, lang)]
    elif view.offer is not None:
        who, tile = name_of(view.offer.seat, names, lang), tile_text(view.offer.tile, lang)
        if view.offer.kind == "discard":
            words = say(lang, f"On offer: {tile}, from {who}", f"{who} 打出 {tile}")
        else:
            words = say(lang, f"On offer: {tile}, added to {who}'s pung", f"{who} 加杠 {tile}")
        parts.append(Text(words, "bold yellow"))
    wind, left = wind_text(view.round_wind, lang), view.tiles_left
    status = say(lang, f" · {wind} round · tiles left: {left}", f" · {wind}风圈 · 剩 {left} 张")
    return framed(say(lang, "Mahjong", "国标麻将"), status, parts)


def _seats(views: Sequence[View], names: Sequence[str], lang: str, *, face_up: bool) -> Table:
    grid = Table.grid(
        Column(width=1),
        Column(no_wrap=True),
        Column(max_width=14, no_wrap=True, overflow="crop"),
        Column(overflow="fold"),
        padding=(0, 1),
    )
    for seat, view in enumerate(views):
        wind = wind_text(view.winds[seat], lang) if view.winds else ""
        grid.add_row(
            Text(">" if seat == view.turn else "", "bold green"),
            Text(wind, "yellow" if seat == view.dealer else ""),
            Text(name_of(seat, names, lang), "bold" if seat == view.seat and not face_up else ""),
            Text("\n").join(filter(None, _seat_lines(view, seat, face_up, lang))),
        )
    return grid


def _seat_lines(view: View, seat: int, face_up: bool, lang: str) -> Iterator[Text]:
    if view.result is not None:
        hand = view.result.hands[seat]
        winning = view.result.tile if seat == view.result.winner else None
        yield hand_picture(hand if winning is None else (winning, *hand), winning, lang)
    elif face_up:
        yield hand_picture(view.hand, view.drawn, lang)
    laid = [meld_picture(meld.kind, meld.tiles, lang) for meld in view.melds[seat]]
    if view.flowers[seat]:
        laid.append(tiles_picture(view.flowers[seat], lang))
    if view.walls:
        laid.append(Text(say(lang, "wall ", "牌墙 ") + str(view.walls[seat]), "dim"))
    yield Text(" ").join(laid)
    discards = [tile_picture(tile, lang) for tile in view.discards[seat]]
    if seat == view.last_discarder:
        discards[-1].stylize("reverse")
    if discards:
        yield Text(" ").join([Text(say(lang, "discards:", "牌河："), "dim"), *discards])


def _hand_status(view: View, lang: str) -> Iterator[Text]:
    """What the hand waits for, or how far off that is."""
    least = view.rules.min_fan
    if view.fan is not None:
        worth = worth_text(view.fan, least, lang)
        if view.fan >= least:
            yield Text(say(lang, f"You can win: {worth}", f"可以和牌：{worth}"), "bold green")
        else:
            yield Text(
                say(lang, f"Complete, but only {worth}", f"已成和牌型，但只有 {worth}"), "yellow"
            )
    for discard in view.ready_discards:
        lead = say(lang, f"Discard {discard.tile} to wait on ", f"打{discard.tile.name}，听 ")
        yield Text.assemble(lead, _waits(discard.waits, least, lang))
    if view.waits and not view.ready_discards:
        yield Text.assemble(say(lang, "Waiting on ", "听 "), _waits(view.waits, least, lang))
    if view.shanten is not None and view.shanten > 0:
        yield Text(shanten_text(view.shanten, lang), "dim")


def _waits(waits: Sequence[Wait], least: int, lang: str) -> Text:
    parts = []
    for wait in waits:
        notes = [worth_text(wait.fan, least, lang)]
        if wait.fan < least <= wait.self_drawn_fan:
            notes.append(say(lang, "enough if self-drawn", "自摸可和"))
        notes.append(say(lang, f"{wait.unseen} unseen", f"余 {wait.unseen} 张"))
        note = say(lang, f" ({', '.join(notes)})", f"（{'，'.join(notes)}）")
        style = "dim" if wait.fan < least else ""
        parts.append(Text.assemble(tile_picture(wait.tile, lang), (note, style)))
    return Text(say(lang, ", ", "、")).join(parts)


def _result(result: Result, names: Sequence[str], lang: str) -> Iterator[Text]:
    if result.winner is None:
        yield Text(say(lang, "The wall is empty: nobody wins", "流局"), "bold")
        return
    who, total = name_of(result.winner, names, lang), result.total
    yield Text(say(lang, f"{who} wins with {total} fan", f"{who} 和牌，{total} 番"), "bold green")
    for fan in result.fans:
        yield Text(f"{fan.points * fan.count:4}  {fan_text(fan, lang)}")
