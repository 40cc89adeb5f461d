"""The answer to `paipu hand mahjong`: shanten, waits, the best discards, and a win's score."""

from typing import Any

from paipu._errors import PaipuError
from paipu._ext.tiles.counts import with_tile, without_tile
from paipu._words import say
from paipu.core.model.hooks.terminal import Flag, Flags, Shown
from paipu.games.mahjong.rules.descriptions import fan_text, worth_text
from paipu.games.mahjong.rules.options import Rules
from paipu.games.mahjong.scoring.api import score, shanten, waits
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.games.mahjong.scoring.tally import Score
from paipu.games.mahjong.terminal.win_conditions import split_conditions
from paipu.pieces.tiles.counts import laid_tiles, useful_tiles
from paipu.pieces.tiles.efficiency import best_discards, ranked_discards, unseen_copies, useful_text
from paipu.pieces.tiles.flags import HAND, LAST_TILE, ROUND_WIND, SEAT_WIND, WIN, count_in, wind_in
from paipu.pieces.tiles.hand import Hand
from paipu.pieces.tiles.hand_notation import last_tile_written
from paipu.pieces.tiles.names import hand_text, shanten_text, tile_text
from paipu.pieces.tiles.tile import Tile

FLAGS = (
    WIN,
    Flag("self-drawn", "The winning tile was drawn, not claimed.", HAND),
    SEAT_WIND,
    ROUND_WIND,
    Flag("flowers", "How many flowers are set aside.", HAND, "N"),
    Flag("last-of-kind", "The winning tile's other three copies are in view.", HAND),
    Flag("about-kong", "Won on a kong's replacement, or by robbing a kong.", HAND),
    LAST_TILE,
)


def analyse_hand(text: str | None, rules: Rules, flags: Flags, lang: str) -> Shown:
    if not text:
        raise PaipuError('give a hand, such as: paipu hand mahjong "23m456p11z [789s] (5555z)"')
    text, flags = split_conditions(text, flags)
    hand, winning = Hand.parse(text), None
    if "win" in flags:
        winning = Tile.parse(str(flags["win"]))
        if hand.size == 13:
            hand = Hand(with_tile(hand.counts, winning), hand.melds)
        elif not hand.counts[winning]:
            raise PaipuError(f"--win {winning} is not among the concealed tiles of {hand}")
    options, distance = _score_options(rules, flags), shanten(hand)
    data: dict[str, Any] = {"hand": str(hand), "shanten": distance}
    data |= {"waits": [], "useful": [], "discards": [], "score": None}
    lines = [f"{hand_text(hand, lang)}: {shanten_text(distance, lang)}"]
    if distance < 0:
        winning = winning or last_tile_written(text)
        lines += _win(_without(hand, winning), winning, options, rules, data, lang)
    elif winning is not None:
        raise PaipuError(f"{winning} does not complete {_without(hand, winning)}")
    elif hand.size == 14:
        ranked = ranked_discards(hand.counts, hand.melds, EXTRA_SHAPES, _unseen(hand))
        data["discards"], listed = best_discards(ranked, lang)
        lines += listed
    else:
        lines += _waits_or_useful(hand, options, rules, data, lang)
    return Shown(data, "\n".join(lines))


def _score_options(rules: Rules, flags: Flags) -> dict[str, Any]:
    """The keywords of `score`."""
    options: dict[str, Any] = {"flowers": count_in(flags, "flowers", 8), "scoring": rules.scoring}
    for name in ("self-drawn", "last-of-kind", "about-kong", "last-tile"):
        options[name.replace("-", "_")] = bool(flags.get(name))
    options["seat_wind"] = wind_in(flags, "seat-wind")
    options["round_wind"] = wind_in(flags, "round-wind", rules.round_wind)
    return options


def _without(hand: Hand, tile: Tile) -> Hand:
    return Hand(without_tile(hand.counts, tile), hand.melds)


def _unseen(hand: Hand) -> list[int]:
    return unseen_copies(hand.counts, laid_tiles(hand.melds))


def _scored(hand: Hand, tile: Tile, options: dict[str, Any]) -> Score:
    found = score(hand, tile, **options)
    assert found is not None
    return found


def _win(
    hand: Hand, tile: Tile, options: dict[str, Any], rules: Rules, data: dict[str, Any], lang: str
) -> list[str]:
    found = _scored(hand, tile, options)
    counted = found.total - options["flowers"]
    enough = counted >= rules.min_fan
    data["score"] = {"tile": tile, "total": found.total, "fans": found.fans, "enough": enough}
    shown = tile_text(tile, lang)
    if options["self_drawn"]:
        how = say(lang, f"On a self-drawn {shown}", f"自摸{shown}")
    else:
        how = say(lang, f"On a discarded {shown}", f"点和{shown}")
    lines = [how + say(lang, f": {found.total} fan", f"：{found.total} 番")]
    lines += [f"{fan.points * fan.count:4}  {fan_text(fan, lang)}" for fan in found.fans]
    if not enough:
        worth = worth_text(counted, rules.min_fan, lang)
        lines.append(say(lang, f"Too cheap to win: {worth}", f"不能和牌：{worth}"))
    return lines


def _waits_or_useful(
    hand: Hand, options: dict[str, Any], rules: Rules, data: dict[str, Any], lang: str
) -> list[str]:
    data["useful"] = useful = useful_tiles(hand.counts, hand.melds, EXTRA_SHAPES)
    data["waits"] = ready = waits(hand)
    unseen = _unseen(hand)
    lines = [useful_text(useful, sum(unseen[tile] for tile in useful), bool(ready), lang)]
    for tile in ready:
        found = _scored(hand, tile, options)
        worth = worth_text(found.total - options["flowers"], rules.min_fan, lang)
        fans = say(lang, ", ", "、").join(fan_text(fan, lang) for fan in found.fans)
        lines.append(f"  {tile_text(tile, lang)}  {worth}: {fans}")
    return lines
