"""Seals a log or a store."""

import os
from collections.abc import Callable, Container, Iterable
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.auditor.across.game_index import GameIndex, bare_row, row_of
from paipu.auditor.corpus.game_headers import GameHeader, header_of
from paipu.auditor.game.findings import Sealed
from paipu.auditor.proofs.keys import PrivateKey
from paipu.auditor.proofs.seal_diff import differences
from paipu.auditor.proofs.seal_file import IN_PLAY, BadSeal, Seal, read_seal, seal_lines
from paipu.core.storage.codec import is_closed
from paipu.core.storage.stored_games import StoredGame
from paipu.core.storage.stored_tables import id_bytes, tables_in
from paipu.formats.results import GameInFile, Unreadable
from paipu.system.atomic_file import saving
from paipu.system.notices import notify


def seal_log(items: Iterable[GameInFile], log: str, key: PrivateKey, path: Path) -> Sealed:
    """Seals the games so far. A seal that is there already is replaced only if it still holds."""
    index = _games_in(items, log)
    return _seal(index, _earlier_seal(path, key), log, key, path)


def seal_store(
    location: str, name: str, key: PrivateKey, path: Path, progress: Callable[[int], None]
) -> Sealed:
    """An archived game keeps its place, and a damaged table is listed as a game in play."""
    earlier = _earlier_seal(path, key) or Seal(bytearray(), "")
    in_play = {earlier[place][:8] for place in range(len(earlier)) if earlier.in_play(place)}
    index, number = GameIndex(), 0
    for count, (table, game) in enumerate(tables_in(location, live=True), 1):
        if not count % 32:
            progress(count)
        number += game is not None
        header = None if game is None else header_of(game)
        if game is None and (archived := id_bytes(table.id)) and len(table.digest) == len(IN_PLAY):
            index.add(name, bare_row(archived, table.digest, 0))
        elif game is not None and header is not None and _is_whole(game, header):
            digest = header.digest if is_closed(game.stored) else IN_PLAY
            index.add(name, bare_row(bytes.fromhex(header.id), digest, number))
        else:
            what = f"table {printable(table.id)} is damaged"
            notify(f"{name}: {what}, so its game cannot be sealed; audit it")
            if kept := _id_of_damaged(table.id, header, in_play):
                index.add(name, bare_row(kept, IN_PLAY, number))
    return _seal(index, earlier, name, key, path)


def _is_whole(game: StoredGame, header: GameHeader) -> bool:
    """A table that has lost a row has sound frames, but not the digest that closes them."""
    return not game.damage and (not is_closed(game.stored) or game.stored.endswith(header.digest))


def _id_of_damaged(table: str, header: GameHeader | None, in_play: Container[bytes]) -> bytes:
    """Either the table's id or its log's may be what is damaged, so the last seal decides."""
    ids = [each for each in (id_bytes(table), id_bytes(header.id) if header else b"") if each]
    return next((each for each in ids if each in in_play), ids[0] if ids else b"")


def _earlier_seal(path: Path, key: PrivateKey) -> Seal | None:
    try:
        return read_seal(path, key) if os.path.lexists(path) else None
    except BadSeal as error:
        raise PaipuError(f"{error}; to seal anew, move it away") from None


def _seal(index: GameIndex, earlier: Seal | None, log: str, key: PrivateKey, path: Path) -> Sealed:
    if earlier is not None:
        advice = f"audit it, and if the change is meant, move {path} away"
        for finding in differences(earlier, index, log, range(len(index))):
            if finding.code != "unsealed":
                raise PaipuError(f"the log has changed since it was sealed: {finding}; {advice}")
    seal = Seal(bytearray(), datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"))
    for place in range(len(index)):
        seal.games.extend(index.sealable(place))
    with saving(path, replace=True) as file:
        file.writelines(seal_lines(seal, key))
    return seal.summary(log)


def _games_in(items: Iterable[GameInFile], log: str) -> GameIndex:
    index = GameIndex()
    for file, number, game in items:
        if isinstance(game, Unreadable):
            raise PaipuError(f"cannot seal {file}: {game.message}")
        if not isinstance(game, StoredGame) or game.place is not None or file != log:
            raise PaipuError(f"{log} is not a paipu log; import it, and seal that")
        damage = game.damage
        if damage is not None and damage.code == "torn_tail":  # as a write under way looks
            damage = None
            if not game.count:
                continue
        header = None if damage else header_of(game)
        if header is None:
            problem = damage.message if damage else "its opening cannot be read"
            raise PaipuError(f"cannot seal {file}, game {number}: {problem}; audit it")
        if not is_closed(game.stored):
            header = replace(header, digest=IN_PLAY)
        index.add(log, row_of(header, number, True))
    return index
