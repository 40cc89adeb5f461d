"""Shows a game to a person: draws views, describes events and asks for moves.

This knows no table, only what a seat may see, so the game can be anywhere.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.columns import Columns
from rich.text import Text

from paipu._errors import IllegalAction
from paipu._words import name_of, printable, quoted, say
from paipu.cli.terminal import console, keyboard
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Aborted, Ended, Event, Sat
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Question

# Whole words, since a single letter may be a card.
_REQUESTS = {
    **dict.fromkeys(("hint", "提示"), "hint"),
    **dict.fromkeys(("moves", "legal", "list", "列表"), "moves"),
    **dict.fromkeys(("table", "牌桌"), "table"),
    **dict.fromkeys(("help", "?", "帮助"), "help"),
    **dict.fromkeys(("quit", "exit", "退出"), "quit"),
}
_SHORT_MOVE = 10  # characters; a longer one is easier picked by its number than typed


class Screen:
    """Every method that asks for input raises `EOFError` when the person leaves."""

    def __init__(self, game: Game, names: Sequence[str], lang: str) -> None:
        self.game = game
        self.names = names
        self.lang = lang
        self.hints = True
        self._terminal = game.terminal()

    def explain(self) -> None:
        if instructions := self._terminal.instructions(self.lang):
            console.show(instructions, "dim")
        hint = say(self.lang, "hint, ", "提示、") if self.hints else ""
        english = f"Also: {hint}moves, #2 (the second move listed), table, help, quit."
        chinese = f"另可输入：{hint}列表、#2（列表中的第二项）、牌桌、帮助、退出。"
        console.show(say(self.lang, english, chinese), "dim")

    def tell(self, events: Iterable[Event]) -> None:
        """Puts redacted events into words."""
        for event in events:
            words = describe(self.game, event, self.lang, self.names)
            if words and not (isinstance(event, Sat) or self.is_quiet(event)):
                console.show(words, "bold" if isinstance(event, (Ended, Aborted)) else "none")

    def draw(self, view: Any) -> None:
        console.show(self._terminal.table(view, self.names, self.lang))

    def is_forced(self, view: Any, legal: Sequence[Any]) -> bool:
        return len(legal) == 1 and self._terminal.is_forced(view)

    def is_quiet(self, event: Event) -> bool:
        return self._terminal.is_quiet(event)

    def shows_result(self, view: Any) -> bool:
        return self._terminal.shows_result(view)

    def take_turn(
        self,
        seat: int,
        view: Any,
        legal: Sequence[Any],
        attempt: Callable[[Any], object],
        hint: Callable[[], Any],
    ) -> None:
        """Asks until `attempt` takes an action without raising `IllegalAction`.

        `hint` raises that too, if it is refused.
        """
        self.draw(view)
        if listed := self._terminal.offered(legal):
            self._offer(listed, legal)
        offered = legal[0] if len(legal) == 1 else None  # what Enter alone plays
        while True:
            typed = keyboard.read_line(self._prompt(seat, offered))
            plain = unicodedata.normalize("NFKC", typed).lower()
            match _REQUESTS.get(plain, "help" if not typed and offered is None else None):
                case "hint":
                    try:
                        offered = hint()
                    except IllegalAction as refusal:
                        console.show(refusal.reason(self.lang), "red")
                        continue
                    console.show(say(self.lang, "Hint: ", "提示：") + self._label(offered), "green")
                case "moves":
                    self._list(legal, legal)
                case "table":
                    self.draw(view)
                case "help":
                    self.explain()
                case "quit":
                    raise EOFError
                case _:
                    try:
                        attempt(self._action(typed, view, legal) if typed else offered)
                    except IllegalAction as refusal:
                        console.show(refusal.reason(self.lang), "red")
                    else:
                        return

    @contextmanager
    def shared(self) -> Iterator[None]:
        """For several people at one keyboard: a screen with no scrollback to keep their hands."""
        rich = console.rich_console()
        swapped = keyboard.is_interactive() and rich.set_alt_screen(True)
        try:
            yield
        finally:
            if swapped:
                rich.clear()
                rich.set_alt_screen(False)

    def wipe(self) -> None:
        if keyboard.is_interactive():
            console.rich_console().clear()

    def hand_over(self, seat: int) -> None:
        """Wipes the last person's cards, and waits until the next one is looking."""
        who = name_of(seat, self.names, self.lang)
        if not keyboard.is_interactive():
            console.line(f"--- {who} ---")
            return
        console.rich_console().clear()
        prompt = say(
            self.lang, f"Hand over to {who}, then press Enter. ", f"请 {who} 就座，按回车。"
        )
        _wait(prompt)
        console.rich_console().clear()

    def asks_everyone(self) -> bool:
        """Asks whether to pass the keyboard to everyone, which hides who has a claim."""
        lang = self.lang
        if not keyboard.is_interactive():
            english = "Only those with a claim are called on, which shows it; --ask-all hides that."
            console.line(say(lang, english, "只叫能要牌的人，别人因此会知道；--ask-all 可以保密。"))
            return False
        prompt = say(lang, "Who is asked whether they claim a tile?", "有牌可要时，问谁？")
        answers = {
            "all": say(lang, "Everyone, so that claims stay secret", "每人都问，谁能要牌不会泄露"),
            "quick": say(
                lang,
                "Only those who can: far quicker, but the others see who",
                "只问能要的人：快得多，但别人会知道是谁",
            ),
        }
        enter = say(lang, "[Enter: 1]", "[回车：1]")
        return _answer(Question("", prompt, answers), enter, lang) == "all"

    def nothing_to_claim(self, events: Iterable[Event]) -> None:
        """Shows no table, which would tell whether play has gone on without asking anyone."""
        self.tell(events)
        words = say(self.lang, "You have no claim.", "你要不了这张牌。")
        if not keyboard.is_interactive():
            console.line(words)
        else:
            _wait(words + say(self.lang, " Press Enter. ", "按回车。"))

    def _prompt(self, seat: int, offered: Any) -> str:
        who = name_of(seat, self.names, self.lang)
        if offered is None or not keyboard.is_interactive():
            return f"{who}> "
        return f"{who} [{say(self.lang, 'Enter: ', '回车：')}{self._label(offered)}]> "

    def _label(self, action: Any) -> str:
        return printable(self._terminal.label(action, self.lang))

    def _offer(self, listed: Sequence[Any], legal: Sequence[Any]) -> None:
        labels = [self._label(action) for action in listed]
        moves = Text(" · ", "dim").join(Text(label, "not dim") for label in labels)
        line = Text.assemble((say(self.lang, "Moves: ", "可选："), "dim"), moves)
        if max(map(len, labels)) > _SHORT_MOVE or line.cell_len > console.rich_console().width:
            self._list(listed, legal)
        else:
            console.show(line)

    def _list(self, listed: Sequence[Any], legal: Sequence[Any]) -> None:
        entries = [
            Text.assemble((f"#{number} ", "dim"), self._label(action))
            for number, action in enumerate(legal, 1)
            if listed is legal or action in listed
        ]
        console.show(Columns(entries, padding=(0, 3)))

    def _action(self, typed: str, view: Any, legal: Sequence[Any]) -> Any:
        if not (picked := re.fullmatch(r"[#＃]\s*(\d{1,9})", typed)):
            return self.game.parse(self._terminal.expand(typed, view))
        if not 1 <= int(picked[1]) <= len(legal):
            last = len(legal)
            raise IllegalAction(f"the moves are #1 to #{last}", zh=f"只能选 #1 到 #{last}")
        return legal[int(picked[1]) - 1]


def _wait(prompt: str) -> None:
    if _REQUESTS.get(keyboard.read_line(prompt).lower()) == "quit":
        raise EOFError


def seat_options(game: Game, chosen: dict[str, Any], who: str, lang: str) -> Any:
    """What the flags have `chosen`, with a person's answers to the game's other questions."""
    questions = [each for each in game.terminal().questions(lang) if each.option not in chosen]
    return {**chosen, **{each.option: _answer(each, who, lang) for each in questions}} or None


def _answer(question: Question, who: str, lang: str) -> str:
    """Asks until a person picks one of the answers, by its number or its name."""
    console.show(question.prompt, "bold")
    accepted = {"": next(iter(question.answers)), **question.aliases}
    for number, (value, shown) in enumerate(question.answers.items(), 1):
        console.line(f"  {number}. {shown}")
        accepted |= dict.fromkeys((f"{number}", f"#{number}", value.lower(), shown.lower()), value)
    while True:
        typed = unicodedata.normalize("NFKC", keyboard.read_line(f"{who}> ")).lower()
        if typed in accepted:
            return accepted[typed]
        if _REQUESTS.get(typed) == "quit":
            raise EOFError
        count = len(question.answers)
        if _REQUESTS.get(typed) == "help":
            console.line(say(lang, f"Type a number from 1 to {count}.", f"请输入 1 到 {count}。"))
            continue
        english = f"{quoted(typed)} is not one of them; type a number from 1 to {count}"
        console.show(say(lang, english, f"没有 {quoted(typed)}；请输入 1 到 {count}"), "red")
