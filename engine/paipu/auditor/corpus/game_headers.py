"""Reads a stored game's id, digest and players, without replaying it."""

import msgspec

from paipu.core.model.events import Opened, Sat
from paipu.core.model.fairness import game_id
from paipu.core.record import any_record
from paipu.core.storage.codec import Undecodable, digest_of, opening_of
from paipu.core.storage.stored_games import StoredGame

Player = tuple[str, str | None]  # the operator's id or else the name; and the id, if there is one


class GameHeader(msgspec.Struct, frozen=True, gc=False):
    id: str
    digest: bytes
    opened: Opened


def header_of(game: StoredGame) -> GameHeader | None:
    """`None` where not even the opening can be read."""
    stored = game.stored
    opened = opening_of(stored)
    if opened is None:
        return None
    digest = digest_of(stored)
    return GameHeader(game_id(opened, digest), digest, opened)


def sitters_of(game: StoredGame) -> list[Sat] | None:
    try:
        return [e for e in any_record(game.stored, game.count)._events if type(e) is Sat]
    except Undecodable:
        return None


def player_of(sat: Sat) -> Player:
    """What tells one player from another across games. A guest's name may be someone's id."""
    return sat.player_id or sat.name, sat.player_id
