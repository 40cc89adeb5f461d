"""The inner loops of bulk play: bots playing games to their end."""

from typing import Any

from msgspec.structs import replace

from paipu._errors import IllegalAction
from paipu._ext.core.bot_random import BotRandom
from paipu.core.machine.machine import Machine
from paipu.core.model.events import Opened, Sat
from paipu.core.model.fairness import bot_seed, bulk_seed, commitment_of
from paipu.core.model.game import Game
from paipu.core.model.redaction import seen_by
from paipu.log.frames import pack_frame


def play_games(
    game: Game,
    run: Opened,
    sitters: list[Sat],
    makers: list[Any],
    numbers: range,
    logged: bool,
    with_roles: bool,
) -> tuple[bytes, int, list[Any], list[Any]]:
    """The frames, the count of actions, the scores and perhaps the roles of these games."""
    assert run.seed is not None
    frames, results, roles, actions = [], [], [], 0
    waiting = Machine(game, run)  # for its last player, who brings on the deal
    for sat in sitters[:-1]:
        waiting.sit(sat, None)
    for number in numbers:
        seed = bulk_seed(run.seed, number)
        commitment = commitment_of(run.game, run.rules, seed)
        machine = waiting.reopened(replace(run, seed=seed, commitment=commitment))
        machine.unwatched = True
        machine.sit(sitters[-1], None)
        luck = bot_seed(seed)
        _play_out(machine, [makers[seat](luck + seat) for seat in range(machine.seats)])
        if logged or with_roles:
            machine.close()
        actions += machine.actions
        results.append(machine.scores)
        if with_roles:
            roles.append(tuple(game.roles(machine.events)))
        if logged:
            frames.append(pack_frame(machine.stored(), len(machine.events)))
    return b"".join(frames), actions, results, roles


def _play_out(machine: Machine, bots: list[Any]) -> None:
    """A seat given `BotRandom` plays as the `random` bot would, which saves making its views."""
    game = machine.game
    observers = [seat for seat in range(machine.seats) if _observes(bots[seat])]
    told = 0
    while True:
        if observers:
            for seat in observers:
                for event in seen_by(game, machine.events[told:], seat):
                    bots[seat].observe(event)
            told = len(machine.events)
        if machine.ended:
            break
        seat = machine.first_to_act
        bot = bots[seat]
        if isinstance(bot, BotRandom):
            machine.take(seat, machine.dispatch.random_action(machine.state, seat, bot), None)
        else:
            _consult(machine, seat, bot, machine.dispatch.legal(machine.state, seat))


def _observes(bot: Any) -> bool:
    return not isinstance(bot, BotRandom) and hasattr(bot, "observe")


def _consult(machine: Machine, seat: int, bot: Any, legal: tuple[Any, ...]) -> None:
    choice = bot.choose(machine.game.view(machine.state, seat), legal)
    try:
        machine.act(seat, machine.action_from(choice), None)
    except IllegalAction as refusal:
        raise IllegalAction(f"the bot {type(bot).__name__} broke the rules: {refusal}") from None
