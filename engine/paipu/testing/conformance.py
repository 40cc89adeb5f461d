"""The one suite that every game passes: plays it, and reports the shortest game that fails."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from paipu._arguments import checked_number
from paipu._errors import PaipuError
from paipu._extras import needing
from paipu._words import counted, printable
from paipu.core.bots import bot_maker, quick_bots
from paipu.core.loading import registry
from paipu.core.loading.game_checks import overrides
from paipu.core.machine.opening import opening
from paipu.core.model.descriptions import describe
from paipu.core.model.game import Game
from paipu.testing import encoders, leaks, moves, purity, replays
from paipu.testing.checked_game import Case, CheckedGame, Failure, Law

# In this order, so that a fault is named for its cause and not for what follows from it.
_AT_EVERY_STEP: tuple[Law, ...] = (
    purity.values_are_immutable_and_pickle,
    purity.rules_leave_their_input_alone,
    purity.only_the_given_chance_is_used,
    moves.act_accepts_exactly_what_legal_lists,
    moves.action_text_parses_back,
    moves.the_default_action_is_legal,
    moves.events_are_described_in_both_languages,
    moves.pieces_are_conserved,
    leaks.views_keep_secrets,
    leaks.redacted_events_keep_secrets,
    leaks.views_and_events_keep_the_same_secrets,
)
_AT_THE_END: tuple[Law, ...] = (
    replays.the_same_seed_gives_the_same_bytes,
    replays.a_replay_equals_the_live_game,
    replays.honest_games_audit_clean,
    replays.games_resume_and_fork,
    encoders.the_encoder_fits_the_game,
)
_SHORTENING_GAMES = 40
_LINES_SHOWN = 200


class BrokenGame(PaipuError, AssertionError):
    """A game fails the suite."""


def check_game(
    game: str | Game | type[Game],
    *,
    rules: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None,
    options: Sequence[Any] | None = None,
    setup: Mapping[str, Any] | None = None,
    bots: Sequence[str] | None = None,
    games: int = 6,
    seed: int = 0,
) -> None:
    """Raises an `AssertionError`, with the shortest failing game found, unless `game` conforms.

    The game need not be installed. Under `rules`, or each of a list of them, it is played `games`
    times at random, and a third as often by each of `bots` (its quick ones, unless given).
    `options` and `setup` are as for a `Table`. Only the version given is checked, not those in
    its `earlier`: give each of them in a call of its own.
    """
    game = registry.game(game() if isinstance(game, type) else game)
    games = checked_number(games, "games", 1, 10**9)
    seed = checked_number(seed, "the seed", 0, 2**64)
    players = dict.fromkeys(["random", *(quick_bots(game) if bots is None else bots)])
    variations = list(rules) if isinstance(rules, (list, tuple)) and rules else [rules]
    # A caller's mistake is not the game's.
    for player in players:
        bot_maker(game, player)
    for variation in variations:
        opening(game, None, "given", variation, setup)

    search = _FailureSearch(game)
    with registry.installed(game):
        for number, variation in enumerate(variations):
            for player in players:
                case = Case(variation, options, setup, player, f"{seed}/{number}/{player}")
                search.run(case, games if player == "random" else max(1, games // 3), seed)
    for hook in ("disguise_state", "disguise_event"):
        if overrides(game, hook) and hook not in search.disguised:
            raise BrokenGame(f"{game.name}: {hook} never changed anything, so it checks nothing")


class _FailureSearch:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.disguised: set[str] = set()
        self.shortest: Failure | None = None

    def run(self, case: Case, games: int, seed: int) -> None:
        _for_each_case(case, games, seed, self._examine)
        if self.shortest is not None:
            if self.shortest.law is not None:
                self._shorten(self.shortest.case)
                _for_each_case(case, _SHORTENING_GAMES, seed + 1, self._shorten)
            raise BrokenGame(_report(self.game, self.shortest)) from self.shortest.cause

    def _examine(self, case: Case) -> None:
        if self.shortest is None:
            checked = CheckedGame(self.game, case)
            self.shortest = checked.run(_AT_EVERY_STEP, _AT_THE_END)
            self.disguised |= checked.disguised

    def _shorten(self, case: Case) -> None:
        """Finds the shortest start of this game that breaks the same law, if it beats the best."""
        assert self.shortest is not None
        length, fails = self.shortest.actions, partial(self._fails_within, case)
        if length and fails(length - 1):
            bisect_left(range(self.shortest.actions), True, key=fails)

    def _fails_within(self, case: Case, actions: int) -> bool:
        assert self.shortest is not None
        law = self.shortest.law
        failure = CheckedGame(self.game, case).run(
            [each for each in _AT_EVERY_STEP if each is law],
            [each for each in _AT_THE_END if each is law],
            actions,
        )
        if failure is None or failure.law is not law:
            return False
        self.shortest = failure
        return True


def _for_each_case(case: Case, games: int, seed: int, examine: Callable[[Case], None]) -> None:
    """Hypothesis picks each game's seed and first moves, and favours the extremes of `legal`."""
    with needing("testing", "check_game", "Hypothesis"):
        import hypothesis
        from hypothesis import strategies

    choices = strategies.lists(strategies.integers(-4, 60), max_size=30)

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=games,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategies.integers(0, 2**32), choices)
    def play(number: int, first: list[int]) -> None:
        scripted = tuple(first) if case.bot == "random" else ()
        examine(replace(case, seed=f"{case.seed}/{number}", choices=scripted))

    play()


def _report(game: Game, failure: Failure) -> str:
    case = failure.case
    given = {"rules": case.rules, "options": case.options, "setup": case.setup, "seed": case.seed}
    arguments = ", ".join(f"{key}={value!r}" for key, value in given.items() if value is not None)
    lines = []
    for event in failure.events:
        words = ""
        with suppress(Exception):  # `describe` may be the very thing that is broken
            words = describe(game, event)
        if words or isinstance(event, game.event_types):
            lines.append(f"  {printable(str(words or event))}")
    if len(lines) > _LINES_SHOWN:
        lines[:-_LINES_SHOWN] = [f"  ({len(lines) - _LINES_SHOWN:,} earlier events)"]
    law = failure.law.__name__.replace("_", " ") if failure.law else "a game plays to its end"
    count = counted(failure.actions, "action")
    return "\n".join(
        [
            f"{game.name} fails: {law}",
            failure.problem,
            f"The shortest failing game found has {count} ({arguments}):",
            *lines,
        ]
    )
