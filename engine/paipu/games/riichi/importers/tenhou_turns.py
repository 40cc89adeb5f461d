"""A hand's turns in tenhou.net/6 JSON, which lists each seat's apart and not the order of play."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from paipu._errors import OverLimit, PaipuError
from paipu._words import counted, quoted
from paipu.games.riichi.importers.recorded_hand import RecordedHand
from paipu.games.riichi.importers.tile_codes import BY_TENHOU_CODE

AS_DRAWN, NO_DISCARD = 60, 0
MOST_STEPS = 20_000  # in the search for one hand's order; real ones take under 200

_MELD = re.compile(r"((?:\d\d){0,3})([cpmka])(\d\d)((?:\d\d){0,3})")
_CALLS = {"c": "chi", "p": "pon", "m": "kan"}
_NO_TILE = -1

Entry = int | str


class _Meld(NamedTuple):
    letter: str
    tile: int  # the one after the letter
    others: list[int]
    source: int


class Turn(NamedTuple):
    """What a seat took, and what it then put out."""

    seat: int
    drawn: int
    call: _Meld | None
    discard: int = _NO_TILE
    as_drawn: bool = False
    riichi: bool = False
    kan: _Meld | None = None


def tile_of(code: Entry) -> int:
    if isinstance(code, str) and re.fullmatch(r"\d\d", code):
        code = int(code)
    if isinstance(code, str) or code not in BY_TENHOU_CODE:
        raise PaipuError(f"{quoted(code)} is no tile")
    return BY_TENHOU_CODE[code]


def turns_of(seat: int, taken: Sequence[Entry], put_out: Sequence[Entry]) -> list[Turn]:
    if not 0 <= len(taken) - len(put_out) <= 1:
        raise PaipuError(f"it takes {counted(len(taken), 'tile')}, but puts out {len(put_out)}")
    return [_turn(seat, *entries) for entries in zip_longest(taken, put_out)]


def play(hand: RecordedHand, turns: Sequence[Sequence[Turn]], last: int | None) -> None:
    """`turns` are by seat. `last` is who has the last of them, if that is known."""
    order = _order(turns, hand.round % 4, last)
    for turn in order:
        _take(hand, turn)
    done = [sum([turn.seat == seat for turn in order]) for seat in range(4)]
    for step in (1, 2, 3, 4):
        seat = (hand.turn + step) % 4
        if done[seat] < len(turns[seat]):
            hand.contradict(f"no order of play reaches seat {seat}'s turn {done[seat] + 1}")
            _take(hand, turns[seat][done[seat]])  # for the rules to say what is wrong with it
            return


def _turn(seat: int, taken: Entry, put_out: Entry | None) -> Turn:
    call = _meld(seat, taken, "cpm")
    drawn = _NO_TILE if call else tile_of(taken)
    if put_out is None or (put_out == NO_DISCARD and call and call.letter == "m"):
        return Turn(seat, drawn, call)
    if kan := _meld(seat, put_out, "ka"):
        return Turn(seat, drawn, call, kan=kan)
    riichi = isinstance(put_out, str) and put_out.startswith("r")
    code = put_out[1:] if riichi and isinstance(put_out, str) else put_out
    if code in (AS_DRAWN, "60") and not call:
        return Turn(seat, drawn, call, drawn, True, riichi)
    return Turn(seat, drawn, call, tile_of(code), False, riichi)


def _meld(seat: int, entry: Entry, letters: str) -> _Meld | None:
    found = _MELD.fullmatch(entry) if isinstance(entry, str) else None
    if found is None or found[2] not in letters:
        return None
    before, letter, tile, after = found.groups()
    others = [tile_of(code) for code in re.findall("..", before + after)]
    # The letter stands first for the seat on the left, second for the one opposite, and else last.
    return _Meld(letter, tile_of(tile), others, (seat - 1 - min(len(before) // 2, 2)) % 4)


def _order(turns: Sequence[Sequence[Turn]], dealer: int, last: int | None) -> list[Turn]:
    """The order that uses every turn, or else the one that gets furthest.

    A call is tried on the first discard that fits it, and on a later one if play then gets stuck.
    """
    total = sum(map(len, turns))
    done, order, furthest = [0, 0, 0, 0], list[Turn](), list[Turn]()
    choices = [iter([turn for turn in turns[dealer][:1] if turn.call is None])]
    for _ in range(MOST_STEPS):
        turn = next(choices[-1], None)
        if turn is not None:
            order.append(turn)
            done[turn.seat] += 1
            if len(order) == total and last in (None, turn.seat):
                return order
            choices.append(_next_turns(turns, done, turn))
            continue
        if len(order) > len(furthest):
            furthest = order[:]
        if not order:
            return furthest
        choices.pop()
        done[order.pop().seat] -= 1
    raise OverLimit(f"its order of play was not found in the limit of {MOST_STEPS:,} steps")


def _next_turns(turns: Sequence[Sequence[Turn]], done: list[int], last: Turn) -> Iterator[Turn]:
    """Those that could follow: a pon or kan of the discard, a chi of it, and a draw."""
    drawer = last.seat if last.discard == _NO_TILE else (last.seat + 1) % 4
    following = []
    for step in (3, 2, 1, 0):  # only the next seat can chi or draw, so it comes after the others
        seat = (last.seat + step) % 4
        if done[seat] < len(turns[seat]):
            turn = turns[seat][done[seat]]
            if turn.call is None:
                if seat == drawer:
                    following.append(turn)
            elif turn.call.tile == last.discard and turn.call.source == last.seat:
                following.append(turn)
    return iter(following)


def _take(hand: RecordedHand, turn: Turn) -> None:
    seat, call, kan = turn.seat, turn.call, turn.kan
    if call is None:
        hand.draw(seat, turn.drawn)
    else:
        hand.call(seat, _CALLS[call.letter], call.tile, call.others, call.source)
    if kan is not None:
        hand.kan(seat, [kan.tile, *kan.others], kan.letter == "k")
    elif turn.discard != _NO_TILE:
        if turn.riichi:
            hand.declare_riichi(seat)
        hand.discard(seat, turn.discard, turn.as_drawn)
