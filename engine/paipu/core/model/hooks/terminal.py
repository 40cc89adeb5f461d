"""What a game offers the command line. The defaults serve a game that offers nothing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from paipu._errors import PaipuError
from paipu._words import name_of, printable
from paipu.core.model.json_data import to_data, to_json

if TYPE_CHECKING:
    from rich.console import RenderableType

    from paipu.core.model.game import Game

Flags = Mapping[str, str | bool]
Choices = dict[str, Any]

_FEW_MOVES = 12


class Flag(msgspec.Struct, frozen=True):
    """A command-line option of one game: `--name VALUE`, or without a `metavar` a switch.

    One that is `by_seat` may be given once for each seat. `configure` is then called for each.
    """

    name: str
    help: str
    commands: tuple[str, ...]
    metavar: str | None = None
    by_seat: bool = False


class Question(msgspec.Struct, frozen=True):
    """A seat option that a person is asked for before playing, unless a flag gave it."""

    option: str
    prompt: str
    answers: Mapping[str, str]  # each value, with what to show for it
    aliases: Mapping[str, str] = {}  # other words for a value, each with that value


class Shown(msgspec.Struct, frozen=True):
    """One answer in two forms: `data` for `--json`, and `picture` for people."""

    data: Any
    picture: RenderableType


class Decision(msgspec.Struct, frozen=True):
    """A move of a replay that was a choice, with all that its player knew."""

    number: int
    seat: int
    view: Any
    legal: Sequence[Any]
    action: Any


class Remark(msgspec.Struct, frozen=True):
    """What a review says of one decision. `better` is an action, unless none was better."""

    number: int
    text: str
    better: Any = None


class Review(msgspec.Struct, frozen=True):
    """The `data` of the summary is a dict, whose keys `--json` adds to its own."""

    remarks: Sequence[Remark]
    summary: Shown


class Terminal:
    """A `str` returned as a picture is shown as plain text, never read as Rich markup."""

    flags: tuple[Flag, ...] = ()
    roles: tuple[tuple[str, str], ...] = ()  # in order, each with its name in Chinese

    def __init__(self, game: Game) -> None:
        self.game = game

    def table(self, view: Any, names: Sequence[str], lang: str) -> RenderableType:
        """The table as one seat, or a spectator, sees it."""
        data = to_data(view)
        fields = data if isinstance(data, dict) else {"view": data}
        return "\n".join(printable(f"{key}: {to_json(value)}") for key, value in fields.items())

    def exposed(self, state: Any, names: Sequence[str], lang: str) -> RenderableType:
        """The table with every hand face up, for a replay."""
        from rich.console import Group
        from rich.text import Text

        parts: list[RenderableType] = []
        for seat in range(len(names)):
            picture = self.table(self.game.view(state, seat), names, lang)
            parts.append(Text(name_of(seat, names, lang), style="bold"))
            parts.append(Text(picture) if isinstance(picture, str) else picture)
        return Group(*parts)

    def deal(self, state: Any, names: Sequence[str], lang: str, verbose: bool) -> Shown:
        """The answer to `paipu deal`."""
        views = [self.game.view(state, seat) for seat in range(len(names))]
        return Shown({"views": views}, self.exposed(state, names, lang))

    def hand(self, text: str | None, rules: Any, flags: Flags, lang: str) -> Shown:
        """The answer to `paipu hand`."""
        raise PaipuError(f"{self.game.name} has nothing to say about a hand on its own")

    def configure(self, flags: Flags, rules: Choices) -> tuple[Choices, Choices]:
        """The `--rule` options with what this game's flags add, and the player's seat options."""
        return rules, {}

    def seat_label(self, flags: Flags, rules: Any, lang: str) -> str:
        """What a seat's flags gave it, where `simulate` and `arena` compare the seats."""
        own = [flag.name for flag in self.flags if flag.by_seat and flag.name in flags]
        return ", ".join(f"{name} {flags[name]}" for name in own)

    def questions(self, lang: str) -> Sequence[Question]:
        return ()

    def label(self, action: Any, lang: str) -> str:
        """An action as it is offered to a person; `parse` must read it back."""
        return str(action)

    def expand(self, typed: str, view: Any) -> str:
        """What a person typed, with any shorthand that only the position explains spelled out."""
        return typed

    def instructions(self, lang: str) -> str:
        """A line or two on what to type."""
        return ""

    # At a server, the next two get a view's JSON fields as attributes, and actions as text.

    def offered(self, legal: Sequence[Any]) -> Sequence[Any]:
        """The legal actions that are listed without being asked for."""
        return legal if len(legal) <= _FEW_MOVES else ()

    def is_forced(self, view: Any) -> bool:
        """Where a person has only one legal action: whether it is made without asking."""
        return False

    def shows_result(self, view: Any) -> bool:
        """Whether play waits only for the seats to read a hand's result, which is no secret."""
        return False

    def is_quiet(self, event: Any) -> bool:
        """Whether an event matters only to people who wait at a server, and so is not told here."""
        return False

    def hand_begun(self, event: Any, lang: str) -> Sequence[str]:
        """If the event begins a hand of a match: its title and other names, the most exact last."""
        return ()

    def review(
        self, decisions: Iterable[Decision], names: Sequence[str], lang: str
    ) -> Review | None:
        """The game's own answer to `paipu replay --review`. Without one, a bot reviews."""
        return None
