"""The answer to `paipu hand riichi`: shanten, useful tiles, the best discards, and the score."""

import re
from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._words import say
from paipu.core.model.hooks.terminal import Flags, Shown
from paipu.games.riichi.hand import Hand
from paipu.games.riichi.rules.descriptions import tile_text, tiles_text
from paipu.games.riichi.rules.options import Rules
from paipu.games.riichi.scoring.api import score, shanten
from paipu.games.riichi.scoring.score import Score
from paipu.games.riichi.terminal.hand_flags import MOST_STICKS, score_options, tiles_in
from paipu.games.riichi.terminal.scores import score_data, score_lines, score_summary
from paipu.games.riichi.tiles import TILES, Tile, parse_tiles, with_reds_as_zeros
from paipu.pieces.tiles.counts import laid_tiles, useful_tiles
from paipu.pieces.tiles.efficiency import best_discards, ranked_discards, unseen_copies, useful_text
from paipu.pieces.tiles.flags import count_in
from paipu.pieces.tiles.hand_notation import split_hand
from paipu.pieces.tiles.names import meld_brackets, shanten_text

# Where a refusal from `score` names one of its keywords.
_KEYWORD = re.compile(r"\b[a-z]+_[a-z]+\b|(?<=give )(?:tsumo|riichi)|(?<=with )tsumo")


def analyse_hand(text: str | None, rules: Rules, flags: Flags, lang: str) -> Shown:
    if not text:
        raise PaipuError('give a hand, such as: paipu hand riichi "23m406p11z [789s] (5555z)"')
    hand, winning = _hand_and_win(text, flags)
    if not rules.red_fives and hand.reds:
        raise PaipuError(f"the hand has {hand.reds[0][0]}, but these rules have no red fives")
    options, sticks = score_options(rules, flags), count_in(flags, "sticks", MOST_STICKS)
    unseen, distance = _unseen(hand, options["indicators"], flags), shanten(hand)
    data: dict[str, Any] = {"hand": str(hand), "shanten": distance, "waits": [], "useful": []}
    data |= {"count": None, "discards": [], "wins": [], "score": None}
    lines = [f"{_hand_text(hand, lang)}: {shanten_text(distance, lang)}"]
    if distance < 0:
        winning = winning or parse_tiles(split_hand(with_reds_as_zeros(text))[0])[-1]
        found = _score(hand.without(winning), winning, options)
        data["score"] = found and score_data(found, winning, sticks)
        lines += score_lines(found, winning, options["tsumo"], sticks, lang)
    elif winning is not None:
        raise PaipuError(f"{winning} does not complete {hand.without(winning)}")
    elif hand.size == 14:
        data["discards"], listed = best_discards(ranked_discards(hand.counts, (), 0, unseen), lang)
        lines += listed
    else:
        data["useful"] = useful = useful_tiles(hand.counts, (), 0)
        data["count"] = count = sum(unseen[tile] for tile in useful)
        lines.append(useful_text(useful, count, distance == 0, lang))
        if distance == 0:
            data["waits"] = useful
            live = [TILES[tile] for tile in useful if unseen[tile]]
            data["wins"], listed = _wins(hand, live, options, sticks, lang)
            lines += listed
    return Shown(data, "\n".join(lines))


def _hand_and_win(text: str, flags: Flags) -> tuple[Hand, Tile | None]:
    """The hand, with the tile that `--win` names among its 14."""
    hand = Hand.parse(text)
    if "win" not in flags:
        return hand, None
    winning = Tile.parse(str(flags["win"]))
    if hand.size == 13:
        return Hand.parse(f"{winning} {hand}"), winning
    if winning not in hand.tiles:
        raise PaipuError(f"--win {winning} is not among the concealed tiles of {hand}")
    return hand, winning


def _hand_text(hand: Hand, lang: str) -> str:
    melds = [
        tiles_text(tiles, lang).join(meld_brackets(meld.kind))
        for meld, tiles in zip(hand.melds, hand.meld_tiles, strict=True)
    ]
    return " ".join([tiles_text(hand.tiles, lang), *melds])


def _unseen(hand: Hand, indicators: Sequence[Tile], flags: Flags) -> list[int]:
    shown = [tile.kind for tile in (*indicators, *tiles_in(flags, "seen"))]
    unseen = unseen_copies(hand.counts, [*laid_tiles(hand.melds), *shown])
    if (fewest := min(unseen)) < 0:
        raise PaipuError(
            f"the hand, the indicators and --seen have {4 - fewest} copies of "
            f"{TILES[unseen.index(fewest)]}; a set has only four of each tile"
        )
    return unseen


def _score(hand: Hand, tile: Tile, options: dict[str, Any]) -> Score | None:
    try:
        return score(hand, tile, **options)
    except PaipuError as error:
        words = _KEYWORD.sub(lambda name: "--" + name[0].replace("_", "-"), str(error))
        raise PaipuError(words) from None


def _wins(
    hand: Hand, waits: Sequence[Tile], options: dict[str, Any], sticks: int, lang: str
) -> tuple[list[Any], list[str]]:
    """What each wait would score: by ron and by tsumo, unless the options have settled which."""
    is_settled = options["tsumo"] or options["about_kan"]
    data, lines = [], []
    for tile in waits:
        lines.append(f"  {tile_text(tile, lang)}")
        for tsumo in [options["tsumo"]] if is_settled else [False, True]:
            found = _score(hand, tile, options | {"tsumo": tsumo})
            scored = found and score_data(found, tile, sticks)
            data.append({"tile": tile, "tsumo": tsumo, "score": scored})
            how = say(lang, "tsumo", "自摸") if tsumo else say(lang, "ron  ", "荣和")
            lines.append(f"    {how}  {score_summary(found, lang)}")
    return data, lines
