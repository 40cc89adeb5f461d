"""The inner loops of bulk play: bots playing games to their end."""

from typing import Any

from msgspec.structs import replace

from paipu._errors import IllegalAction
from paipu._ext.core.bot_random import Dice
from paipu.core.machine.machine import Match
from paipu.core.model.events import Opened, Sat
from paipu.core.model.fairness import bot_seed, bulk_seed, commitment_of
from paipu.core.model.game import Game
from paipu.core.model.redaction import seen_by
from paipu.log.frames import pack_frame


def play_games(
    game: Game, run: Opened, sitters: list[Sat], makers: list[Any], numbers: range, logged: bool
) -> tuple[bytes, int, list[Any]]:
    """The frames, the count of actions and the scores of these games of a run."""
    assert run.seed is not None
    frames, results, actions = [], [], 0
    for number in numbers:
        seed = bulk_seed(run.seed, number)
        commitment = commitment_of(run.game, run.rules, seed)
        match = Match(game, replace(run, seed=seed, commitment=commitment))
        match.unwatched = True
        for sat in sitters:
            match.sit(sat, None)
        luck = bot_seed(seed)
        _play_out(match, [make(luck + seat) for seat, make in enumerate(makers)])
        actions += match.actions
        results.append(match.scores)
        if logged:
            frames.append(pack_frame(match.stored(), len(match.events)))
    return b"".join(frames), actions, results


def _play_out(match: Match, bots: list[Any]) -> None:
    """A seat given `Dice` plays as the `random` bot would, which saves making its views."""
    game = match.game
    thinkers = [seat for seat in range(match.seats) if not isinstance(bots[seat], Dice)]
    observers = [seat for seat in thinkers if hasattr(bots[seat], "observe")]
    told = 0
    while True:
        if observers:
            for seat in observers:
                for event in seen_by(game, match.events[told:], seat):
                    bots[seat].observe(event)
            told = len(match.events)
        if match.ended:
            break
        seat = match.to_act[0]
        bot = bots[seat]
        if isinstance(bot, Dice):
            match.act(seat, game._random_action(match.state, seat, bot), None)
        else:
            _consult(match, seat, bot, game.legal(match.state, seat))
    match.close()


def _consult(match: Match, seat: int, bot: Any, legal: tuple[Any, ...]) -> None:
    choice = bot.choose(match.game.view(match.state, seat), legal)
    try:
        match.act(seat, match.action_from(choice), None)
    except IllegalAction as refusal:
        raise IllegalAction(f"the bot {type(bot).__name__} broke the rules: {refusal}") from None
