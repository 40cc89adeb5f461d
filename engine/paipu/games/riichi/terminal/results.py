"""How a hand ended, and the final standings, drawn with Rich."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from paipu._words import name_of, ordinal, say
from paipu.games.riichi.rules.descriptions import DRAW_NAMES, tile_text, worth_text
from paipu.games.riichi.rules.options import WALL_ENDINGS
from paipu.games.riichi.rules.results import Result, Win
from paipu.games.riichi.rules.view import View


def result_lines(result: Result, names: Sequence[str], lang: str) -> Iterator[Text]:
    if result.draw is not None:
        words = say(lang, *DRAW_NAMES[result.draw])
        if result.draw in WALL_ENDINGS:
            ready = [name_of(seat, names, lang) for seat, hand in enumerate(result.hands) if hand]
            english = f". Ready: {', '.join(ready) or 'nobody'}"
            words += say(lang, english, f"。听牌：{'、'.join(ready) or '无'}")
        yield Text(words, "bold")
    for win in result.wins:
        yield Text(_headline(win, names, lang), "bold green")
        # At the table, players know the yaku by their Japanese names.
        yaku = [(say(lang, each.name, each.chinese), each.han) for each in win.yaku]
        yield Text(" · ".join(name if win.yakuman else f"{name} {han}" for name, han in yaku))
        if win.liable is not None:
            who = name_of(win.liable, names, lang)
            yield Text(say(lang, f"{who} is liable for it", f"{who} 包牌"))


def standings(view: View, names: Sequence[str], lang: str) -> Iterator[RenderableType]:
    assert view.results is not None
    yield Text(say(lang, "Final standings", "最终排名"), "bold")
    figures = Column(justify="right"), Column(justify="right")
    grid = Table.grid(Column(), Column(overflow="fold"), *figures, padding=(0, 2))
    for seat in sorted(range(4), key=view.places.__getitem__):
        place = view.places[seat]
        grid.add_row(
            say(lang, ordinal(place), f"{place} 位"),
            Text(name_of(seat, names, lang)),
            f"{view.points[seat]:,}",
            f"{view.results[seat]:+}",
            style="bold" if place == 1 else "",
        )
    yield grid


def _headline(win: Win, names: Sequence[str], lang: str) -> str:
    who, tile = name_of(win.seat, names, lang), tile_text(win.tile, lang)
    worth = worth_text(win, lang)
    if win.source is None:
        return say(lang, f"{who}: tsumo on {tile}, {worth}", f"{who} 自摸 {tile}，{worth}")
    giver = name_of(win.source, names, lang)
    english = f"{who}: ron on {tile} from {giver}, {worth}"
    return say(lang, english, f"{who} 荣和 {tile}（{giver} 放铳），{worth}")
