"""Tells a replay move by move, and lets a person step through it."""

from collections.abc import Mapping, Sequence

from rich.table import Column, Table

from paipu._errors import PaipuError
from paipu._words import printable, say
from paipu.auditor.playback import Move
from paipu.cli.output.hands import Hand, hand_named
from paipu.cli.output.seat_history import events_seen
from paipu.cli.terminal import console, keyboard
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Sat
from paipu.core.model.game import Game

_STOP = ("q", "ｑ", "quit", "exit", "退出")
_HANDS_ON = {"n": 1, "ｎ": 1, "p": -1, "ｐ": -1}


class Narration:
    def __init__(
        self,
        game: Game,
        names: Sequence[str],
        moves: Sequence[Move],
        hands: Sequence[Hand],
        viewer: int | None,
        remarks: Mapping[int, str],
        lang: str,
    ) -> None:
        self._game, self._names, self._moves, self._viewer = game, names, moves, viewer
        self._remarks, self._lang = remarks, lang
        self._terminal = game.terminal()
        self._hands = [hand for hand in hands if hand.first < len(moves)]

    def run(self, first: int, *, step: bool, by_hand: bool) -> None:
        """From move `first` on. The table is drawn at the end, and at the end of each hand."""
        begun = {hand.first: hand for hand in self._hands}
        number, last = first, len(self._moves) - 1
        hand, is_drawn = None, False
        while number <= last:
            if number in begun:
                hand = begun[number]
                self._show_heading(hand)
            said = [] if by_hand else self._words(number)
            if said:
                _show_move(number, said)
                is_drawn = False
            ends = number == last or number + 1 in begun
            # The moves that only say that a result was read have no words, and change no table.
            draws = (step and said) or (ends and not (step and hand and is_drawn))
            if draws:
                self._draw(self._moves[number])
                is_drawn = True
            waits = draws and (step or by_hand) and number < last and keyboard.is_interactive()
            number = self._ask(number, hand) if waits else number + 1

    def _words(self, number: int) -> list[str]:
        game, move = self._game, self._moves[number]
        said = [
            describe(game, event, self._lang, self._names, move.seat)
            for event in events_seen(game, move, self._viewer)
            if not (isinstance(event, Sat) or self._terminal.is_quiet(event))
        ]
        remark = self._remarks.get(number, "")
        # In a match a remark stays beside its move, which the next player's draw may follow.
        said.insert(1 if self._hands else len(said), remark)
        return [words for words in said if words]

    def _show_heading(self, hand: Hand) -> None:
        place = say(self._lang, f"Hand {hand.number}: ", f"第 {hand.number} 小局：")
        console.line()
        console.show(place + hand.names[0], "bold")

    def _draw(self, move: Move) -> None:
        if self._viewer is None:
            console.show(self._terminal.exposed(move.state, self._names, self._lang))
        else:
            view = self._game.view(move.state, self._viewer)
            console.show(self._terminal.table(view, self._names, self._lang))

    def _ask(self, number: int, hand: Hand | None) -> int:
        """The move to show next; one past the end to stop."""
        english, chinese = "Enter to go on, ", "回车继续，"
        if hand is not None:
            english += "n/p for next/previous hand or name one, "
            chinese += "n 下一局，p 上一局，或输入局名；"
        prompt = say(self._lang, f"{english}q to stop> ", f"{chinese}q 退出> ")
        while True:
            try:
                typed = keyboard.read_line(prompt).lower()
            except EOFError:
                typed = "q"
            if typed in _STOP:
                return len(self._moves)
            if hand is None or not typed:
                return number + 1
            if typed in _HANDS_ON:
                place = max(0, hand.number - 1 + _HANDS_ON[typed])
                return self._hands[place].first if place < len(self._hands) else len(self._moves)
            try:
                return hand_named(self._hands, typed).first
            except PaipuError as error:
                console.show(str(error), "red")


def _show_move(number: int, said: Sequence[str]) -> None:
    lines = [printable(line) for words in said for line in words.split("\n")]
    if not keyboard.is_interactive():
        console.show(f"{number:4}  " + "\n      ".join(lines))
        return
    grid = Table.grid(Column(width=5, style="dim"), Column(overflow="fold"), padding=(0, 1))
    grid.add_row(f"{number:4}", "\n".join(lines))
    console.show(grid)
