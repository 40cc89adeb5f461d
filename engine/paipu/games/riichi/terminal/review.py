"""What each discard cost in shanten and useful tiles, against the best that the seat had."""

from collections.abc import Iterable, Sequence

import msgspec
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from paipu._ext.tiles.counts import count_tiles
from paipu._words import counted, name_of, say
from paipu.core.model.hooks.terminal import Decision, Remark, Review, Shown
from paipu.games.riichi.bots.safety import unseen_kinds
from paipu.games.riichi.rules.actions import DeclareRiichi, Discard
from paipu.games.riichi.rules.view import View
from paipu.games.riichi.tiles import Tile
from paipu.pieces.tiles.efficiency import ranked_discards


class Judged(msgspec.Struct, frozen=True):
    """A discard. `useful` counts the copies that the seat could not see."""

    number: int
    hand: int
    seat: int
    tile: Tile
    shanten: int
    useful: int
    best: tuple[Tile, ...]
    best_shanten: int
    best_useful: int
    shanten_lost: int
    useful_lost: int | None  # None where shanten was lost, since the counts then do not compare
    against_riichi: bool  # so it may have been chosen for safety

    @property
    def is_best(self) -> bool:
        return self.useful_lost == 0


class Totals(msgspec.Struct, frozen=True):
    seat: int
    discards: int
    best: int
    shanten_lost: int
    useful_lost: int
    worse_against_riichi: int


def review(decisions: Iterable[Decision], names: Sequence[str], lang: str) -> Review:
    judged = [each for decision in decisions if (each := _judge(decision)) is not None]
    remarks = [
        Remark(each.number, _words(each, lang), None if each.is_best else Discard(each.best[0]))
        for each in judged
    ]
    seats = sorted({each.seat for each in judged})
    totals = [_totals(seat, [each for each in judged if each.seat == seat]) for seat in seats]
    data = {"discards": judged, "players": totals}
    return Review(remarks, Shown(data, _summary(totals, names, lang)))


def _judge(decision: Decision) -> Judged | None:
    """None unless it is a discard, and the seat had a choice of kinds."""
    view: View = decision.view
    allowed = [action.tile for action in decision.legal if type(action) is Discard]
    kinds = {tile.kind.index for tile in allowed}
    if type(decision.action) not in (Discard, DeclareRiichi) or len(kinds) < 2:
        return None
    counts, tile = count_tiles([tile.kind for tile in view.hand]), decision.action.tile
    ranked = ranked_discards(counts, (), 0, unseen_kinds(view))
    after = {each.tile.index: (each.shanten, each.copies) for each in ranked if each.tile in kinds}
    (shanten, useful), (least, most) = after[tile.kind], next(iter(after.values()))
    best = {each for each in allowed if after[each.kind] == (least, most)}
    # Of two fives, the red one is the one to keep.
    best -= {each for each in best if each.is_red and each.kind in best}
    return Judged(
        *(decision.number, view.hand_number, decision.seat, tile, shanten, useful),
        *(tuple(sorted(best)), least, most),
        shanten_lost=shanten - least,
        useful_lost=most - useful if shanten == least else None,
        against_riichi=any(view.riichi),
    )


def _words(judged: Judged, lang: str) -> str:
    left = _outlook(judged.shanten, judged.useful, lang)
    if judged.is_best:
        return say(lang, f"best: {left}", f"最佳：{left}")
    best = "/".join(say(lang, str(tile), tile.name) for tile in judged.best)
    if judged.useful_lost is None:
        other = _outlook(judged.best_shanten, judged.best_useful, lang)
        cost = say(lang, f"{judged.shanten_lost} shanten", "退向")
    else:
        other, lost = say(lang, "{}", "{} 张").format(judged.best_useful), judged.useful_lost
        cost = say(lang, counted(lost, "tile"), f"少 {lost} 张")
    threat = say(lang, " (against riichi)", "（有人立直）") * judged.against_riichi
    english = f"costs {cost}{threat}: {left}; {best} leaves {other}"
    return say(lang, english, f"{cost}{threat}：{left}；打 {best} 则 {other}")


def _outlook(shanten: int, useful: int, lang: str) -> str:
    if shanten == 0:
        return say(lang, f"ready on {useful}", f"听 {useful} 张")
    return say(lang, f"{shanten}-shanten, {useful} useful", f"{shanten} 向听，进张 {useful} 张")


def _totals(seat: int, judged: Sequence[Judged]) -> Totals:
    return Totals(
        seat,
        len(judged),
        sum(each.is_best for each in judged),
        sum(each.shanten_lost for each in judged),
        sum(each.useful_lost or 0 for each in judged),
        sum(each.against_riichi and not each.is_best for each in judged),
    )


def _summary(totals: Sequence[Totals], names: Sequence[str], lang: str) -> RenderableType:
    if not totals:
        return say(lang, "There is no discard to review.", "没有可以检讨的打牌。")
    headings = say(
        lang,
        "player,discards,best,shanten lost,tiles lost,worse against riichi",
        "玩家,打牌,最佳,退向,损失进张,有人立直时的非最佳",
    )
    table = Table(box=None, pad_edge=False)
    for place, heading in enumerate(headings.split(",")):
        table.add_column(heading, justify="right" if place else "left", overflow="fold")
    for row in totals:
        figures = row.shanten_lost, row.useful_lost, row.worse_against_riichi
        table.add_row(
            Text(name_of(row.seat, names, lang)),
            *(str(row.discards), f"{row.best} ({row.best / row.discards:.0%})"),
            *map(str, figures),
        )
    note = say(
        lang,
        "This measures speed alone. A discard may be right for its safety, yaku or dora.",
        "这里只算牌效。为了防守、做役或留宝牌而损失牌效，未必是错。",
    )
    return Group(table, Text(note, "dim"))
