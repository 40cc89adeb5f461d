"""Makes the events that open a game, from what a caller gave."""

from contextlib import suppress
from functools import cache
from typing import Any

from paipu import _limits
from paipu._arguments import by_seat, checked_hash, checked_text
from paipu._errors import PaipuError
from paipu._ext.core.hashes import hash_of
from paipu._numpy_values import plain
from paipu.core.machine.machine import Machine
from paipu.core.model.events import Opened, Origin, Revealed, Sat, Settings
from paipu.core.model.fairness import commitment_of
from paipu.core.model.game import Game
from paipu.core.model.settings import document_text, settings_text


def opening(
    game: Game,
    seed: bytes | None,
    origin: Origin,
    rules: Any = None,
    setup: Any = None,
    meta: Any = None,
    at: int | None = None,
) -> Opened:
    rules = (
        _default_rules(game.rules_type)
        if rules is None
        else settings_text(game.rules_type, rules, "rules")
    )
    return Opened(
        game.name,
        game.version,
        rules,
        None if seed is None else commitment_of(game.name, rules, seed),
        seed,
        origin,
        None if setup is None else settings_text(game.setup_type, setup, "setup"),
        None if meta is None else document_text(meta, "meta", _limits.META_BYTES),
        (),
        at,
    )


@cache
def _default_rules(kind: type[Settings]) -> str:
    return settings_text(kind, {}, "rules")


def sitting(
    game: Game,
    seat: int,
    name: object,
    player_id: object = None,
    nonce_hash: object = None,
    options: object = None,
) -> Sat:
    return Sat(
        seat,
        checked_text(name, f"seat {seat}'s name"),
        None if player_id is None else checked_text(player_id, "a player_id"),
        None if nonce_hash is None else checked_hash(nonce_hash, "a nonce_hash"),
        None if options is None else settings_text(game.options_type, options, "options"),
    )


def revealing(machine: Machine, seat: int, nonce: object) -> Revealed:
    """Text stands for its UTF-8 bytes, or for hex if that is what the seat's hash was made from."""
    nonce = plain(nonce)
    if isinstance(nonce, str):
        text = checked_text(nonce, "a nonce", 2 * _limits.NONCE_BYTES)
        nonce = text.encode()
        with suppress(ValueError, IndexError):
            if hash_of(bytes.fromhex(text)) == machine.sitters[seat].nonce_hash:
                nonce = bytes.fromhex(text)
    if not isinstance(nonce, bytes) or not 1 <= len(nonce) <= _limits.NONCE_BYTES:
        raise PaipuError(f"a nonce is text or bytes, of 1 to {_limits.NONCE_BYTES} bytes")
    return Revealed(seat, nonce)


def seat_everyone(machine: Machine, players: object, options: object) -> None:
    """Fills the seats with players who bring no nonce, which deals."""
    if players is None and options is None:
        for sat in _UNNAMED[: machine.seats]:
            machine.sit(sat, None)
        return
    names = by_seat(players, machine.seats, "players")
    for seat, chosen in enumerate(by_seat(options, machine.seats, "options")):
        name = _UNNAMED[seat].name if names[seat] is None else names[seat]
        machine.sit(sitting(machine.game, seat, name, options=chosen), None)


_UNNAMED = [Sat(seat, f"P{seat}", None, None, None) for seat in range(_limits.SEATS)]
