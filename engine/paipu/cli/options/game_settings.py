"""The rules and the seats' options that `--rule` and a game's own flags ask for."""

from collections.abc import Sequence
from typing import Any

import msgspec

from paipu._errors import OverLimit, PaipuError
from paipu._words import counted, quoted
from paipu.cli.options.game_flags import GivenFlags
from paipu.cli.options.repeats import name_dropped
from paipu.core.model.game import Game
from paipu.core.model.hooks.terminal import Choices, Flags
from paipu.core.model.settings import checked_settings
from paipu.system.json_limits import check_json


class GameSettings:
    """A seat's flag is given once for every player, or repeated with a value for each seat."""

    def __init__(self, game: Game, pairs: Sequence[str], flags: GivenFlags) -> None:
        self.terminal = game.terminal()
        self._game, self._pairs, self._flags = game, pairs, flags
        self._repeated = {name: given for name, given in flags.items() if isinstance(given, tuple)}
        rules, self._first = self._configure(self._flags_of(0))
        self.rules = checked_settings(game.rules_type, rules, "rules")

    def by_seat(self, bots: Sequence[object] | None = None) -> list[Choices]:
        """`bots` marks the seats of a person's opponents, which get only what was repeated."""
        seats = self._game.seats(self.rules)
        for name, given in self._repeated.items():
            if len(given) != seats:
                raise PaipuError(
                    f"--{name} is given {len(given)} times, but {self._game.name} has "
                    f"{counted(seats, 'seat')}; give it once, or once for each seat"
                )
        return [self._options_of(seat, bool(bots and bots[seat])) for seat in range(seats)]

    def seat_labels(self, lang: str) -> list[str]:
        seats = range(self._game.seats(self.rules))
        return [self.terminal.seat_label(self._flags_of(seat), self.rules, lang) for seat in seats]

    def for_one(self) -> tuple[Flags, Choices]:
        """The flags and options where there is only one player. Every value is still checked."""
        options = self._first
        for place in range(1, max(map(len, self._repeated.values()), default=0)):
            _, options = self._configure(self._flags_of(place))
        for name, given in self._repeated.items():
            name_dropped(f"--{name}", given, "is for only one seat here")
        return self._flags_of(-1), options

    def _options_of(self, seat: int, opponent: bool) -> Choices:
        if not self._repeated:
            return {} if opponent else self._first
        flags = self._flags_of(seat)
        for flag in self.terminal.flags:
            if opponent and flag.by_seat and flag.name not in self._repeated:
                flags.pop(flag.name, None)
        return self._configure(flags)[1]

    def _flags_of(self, place: int) -> dict[str, str | bool]:
        return {
            name: given[min(place, len(given) - 1)] if isinstance(given, tuple) else given
            for name, given in self._flags.items()
        }

    def _configure(self, flags: Flags) -> tuple[Choices, Choices]:
        return self.terminal.configure(flags, rule_options(self._game, self._pairs))


def rule_options(game: Game, pairs: Sequence[str]) -> dict[str, Any]:
    """What `--rule` says. A value is JSON, unless the option takes text."""
    kinds = {field.encode_name: field.type for field in msgspec.structs.fields(game.rules_type)}
    rules = {}
    for pair in pairs:
        key, equals, text = pair.replace("＝", "=").partition("=")
        if not equals:
            keys = ", ".join(kinds) or "none"
            raise PaipuError(f"--rule takes KEY=VALUE, not {quoted(pair)}; the keys are: {keys}")
        key = key.strip() if key.strip() in kinds else key.strip().replace("-", "_")
        rules[key] = _rule_value(text.strip(), kinds.get(key, str))
    return rules


def _rule_value(text: str, kind: Any) -> Any:
    try:
        return msgspec.to_builtins(msgspec.convert(text, kind, strict=False))
    except (ValueError, TypeError):
        pass
    try:
        check_json(text)
        return msgspec.json.decode(text)
    except OverLimit as error:
        raise OverLimit(f"--rule: {error}") from None
    except ValueError:
        return text  # for the game to refuse, naming what would do
