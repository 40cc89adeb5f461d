"""The lines below a player's hand: what it waits on, or how far off that is."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from paipu._words import say
from paipu.games.riichi.rules.view import View, Wait
from paipu.games.riichi.tiles import Tile
from paipu.pieces.tiles.drawing import tile_picture, tiles_picture
from paipu.pieces.tiles.names import shanten_text


def hand_status(view: View, lang: str) -> Iterator[Text]:
    if view.seat is None or view.shanten is None:
        return
    if view.shanten > 0:
        yield Text(shanten_text(view.shanten, lang), "dim")
        return
    if view.shanten < 0 and view.drawn is not None:
        yield _complete(view, lang)
    if view.riichi[view.seat] or not view.ready_discards:
        if view.waits:
            lead = say(lang, "Waiting on ", "听 ")
            yield Text.assemble(lead, _waits(view.waits, view.furiten, lang))
    elif view.shanten == 0 or not _can_win(view):
        yield from _ready_discards(view, lang)


def _can_win(view: View) -> bool:
    won_on = view.drawn and view.drawn.kind
    return any(wait.tile is won_on and wait.has_tsumo_yaku for wait in view.waits)


def _complete(view: View, lang: str) -> Text:
    if _can_win(view):
        return Text(say(lang, "You can win by tsumo", "可以自摸"), "bold green")
    # The last draw and a kan's replacement are yaku of their own, which the waits do not count.
    english = "Complete, but with no yaku in its tiles"
    return Text(say(lang, english, "已成和牌型，但手牌无役"), "yellow")


def _ready_discards(view: View, lang: str) -> Iterator[Text]:
    """A line for those that leave the same waits, with the most tiles to win on first."""
    alike: dict[tuple[tuple[Wait, ...], bool], list[Tile]] = {}
    for discard in view.ready_discards:
        alike.setdefault((discard.waits, discard.furiten), []).append(discard.tile)
    for waits, furiten in sorted(alike, key=lambda key: -sum(wait.unseen for wait in key[0])):
        yield Text.assemble(
            say(lang, "Discard ", "打 "),
            tiles_picture(alike[waits, furiten], lang),
            say(lang, " to wait on ", "，听 "),
            _waits(waits, furiten, lang),
        )


def _waits(waits: Sequence[Wait], furiten: bool, lang: str) -> Text:
    """Such as `1m 4m (7 unseen, no yaku)`. Those with and without a yaku are listed apart."""
    groups: dict[str, list[Wait]] = {}
    for wait in waits:
        groups.setdefault(_yaku_note(wait, lang), []).append(wait)
    parts = []
    for note, group in groups.items():
        unseen = sum(wait.unseen for wait in group)
        tiles = Text(" ").join(tile_picture(wait.tile, lang) for wait in group)
        count = say(lang, f" ({unseen} unseen", f"（余 {unseen} 张")
        parts.append(Text.assemble(tiles, count, (note, "yellow"), say(lang, ")", "）")))
    text = Text(say(lang, ", ", "、")).join(parts)
    return text.append(say(lang, " FURITEN", " 振听"), "bold red") if furiten else text


def _yaku_note(wait: Wait, lang: str) -> str:
    if wait.has_yaku:
        return ""
    if wait.has_tsumo_yaku:
        return say(lang, ", no yaku for ron", "，荣和无役")
    return say(lang, ", no yaku", "，无役")
