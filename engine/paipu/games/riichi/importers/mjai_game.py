"""One game of mjai, read event by event."""

from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model.hooks.importer import Transcript
from paipu.games.riichi.importers import matches
from paipu.games.riichi.importers import mjai_events as mjai
from paipu.games.riichi.importers.mjai_events import Dahai, Tsumo
from paipu.games.riichi.importers.recorded_hand import RecordedHand, text_of
from paipu.games.riichi.importers.tile_codes import BY_MJAI_NAME
from paipu.games.riichi.rules.walls import DRAWS
from paipu.pieces.importing.rejections import Unsupported
from paipu.system.notices import notify

_CALLS = {mjai.Chi: "chi", mjai.Pon: "pon", mjai.Daiminkan: "kan"}
_DRAW_KINDS = {reason: kind for kind, reasons in mjai.DRAW_REASONS.items() for reason in reasons}


class MjaiGame:
    def __init__(self, place: str, start: mjai.StartGame) -> None:
        self.place = place
        self._start = start
        self._hands: list[RecordedHand] = []
        self._hand: RecordedHand | None = None

    def read(self, event: Any) -> None:
        """Any event between `start_game` and `end_game`."""
        kind, hand = type(event), self._hand
        if hand is not None and kind is Tsumo:
            hand.draw(event.actor, _tile(event.pai))
        elif hand is not None and kind is Dahai:
            hand.discard(event.actor, _tile(event.pai), event.tsumogiri)
        elif kind is mjai.StartKyoku:
            self._deal(event)
        elif kind is mjai.Unknown:
            if event.type in ("nukidora", "kita"):
                raise matches.three_players()
            if event.type != "none":  # a pass
                notify(f"ignored events of the type {quoted(event.type)}")
        elif hand is None:
            raise PaipuError("it comes outside a hand; a start_kyoku must come before it")
        elif kind is mjai.EndKyoku:
            self._hand = None
        else:
            _play(hand, event)

    def transcript(self, end: mjai.EndGame | None) -> Transcript:
        start, hands = self._start, self._hands
        excerpt = end is not None and (len(hands) < 2 or not matches.begins_a_match(hands[0]))
        rules: Any = {"red_fives": start.aka_flag}
        if start.aka_flag is None:
            rules["red_fives"] = matches.shows_red_fives(hands)
        if start.kyoku_first is not None:
            rules["length"] = "east" if start.kyoku_first else "south"
        elif end is not None and not excerpt:
            rules["length"] = matches.length_of_whole(hands)
        if start.paipu_match is not None:
            rules, excerpt = start.paipu_match.rules, start.paipu_match.excerpt
        facts = None if end is None or end.scores is None else {"points": end.scores}
        names = start.names or ()
        return matches.transcript(self.place, hands, rules, names, facts, excerpt=excerpt)

    def _deal(self, start: mjai.StartKyoku) -> None:
        seats = len(start.tehais), len(start.scores or ()), len(self._start.names or ())
        if 3 in seats or not start.tehais[3]:
            raise matches.three_players()
        matches.check_room_for_a_hand(self._hands)
        round_ = 4 * "ESWN".index(start.bakaze) + start.kyoku - 1
        dealt = [_tiles(names) for names in start.tehais]
        hand = self._hand = RecordedHand(round_, start.honba, start.kyotaku, start.scores, dealt)
        hand.indicators.append(_tile(start.dora_marker))
        if start.oya != round_ % 4:
            hand.contradict("its dealer is not the one of its round")
        if not self._hands and self._start.paipu_match is None:
            matches.check_starting_points(hand)
        self._hands.append(hand)


def _play(hand: RecordedHand, event: Any) -> None:
    kind = type(event)
    if kind in _CALLS:
        hand.call(event.actor, _CALLS[kind], _tile(event.pai), _tiles(event.consumed), event.target)
    elif kind is mjai.Reach:
        hand.declare_riichi(event.actor)
    elif kind is mjai.Dora:
        hand.indicators.append(_tile(event.dora_marker))
    elif kind is mjai.Kakan:
        hand.kan(event.actor, _tiles([event.pai, *event.consumed]), True)
    elif kind is mjai.Ankan:
        hand.kan(event.actor, _tiles(event.consumed), False)
    else:
        if kind is mjai.ReachAccepted:
            hand.accept_riichi(event.actor)
        elif kind is mjai.Hora:
            _win(hand, event)
        else:
            hand.end_in_draw(_draw_kind(hand, event.reason), event.deltas)
        if event.scores is not None:
            hand.expect_points(event.scores)


def _win(hand: RecordedHand, hora: mjai.Hora) -> None:
    claims = {
        "tile": hora.pai and text_of([_tile(hora.pai)]),
        "han": hora.fan,
        "fu": hora.fu,
        "points": hora.hora_points,
        "payments": hora.deltas,
    }
    ura = _tiles(hora.ura_markers or hora.uradora_markers or ())
    hand.win(hora.actor, hora.target, {k: v for k, v in claims.items() if v is not None}, ura)


def _draw_kind(hand: RecordedHand, reason: str | None) -> str | None:
    """Most programs give no reason, and write no move for the two draws that players choose."""
    if reason in _DRAW_KINDS:
        return _DRAW_KINDS[reason]
    if reason is not None:
        notify(f"the reason {quoted(reason)} for a draw is unknown, so it is not checked")
    if hand.is_mid_turn():
        return "nine_terminals"
    kans = len(hand.replacements)
    may_end_itself = len(hand.wall) + kans >= DRAWS or 4 in (len(hand.moves), hand.riichis, kans)
    return None if may_end_itself else "three_rons"


def _tile(name: str) -> int:
    tile = BY_MJAI_NAME.get(name)
    if tile is not None:
        return tile
    if name == "?":
        raise Unsupported("it has hidden tiles (?), as one seat saw it; an audit needs every tile")
    raise PaipuError(f"{quoted(name)} is no tile; they are written as 1m, 5pr or E")


def _tiles(names: Sequence[str]) -> list[int]:
    return [_tile(name) for name in names]
