"""Seals a log, and checks logs against their seals."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from paipu._errors import PaipuError
from paipu.auditor.across.game_index import GameIndex, row_of
from paipu.auditor.corpus.game_headers import header_of
from paipu.auditor.game.findings import Finding, Sealed
from paipu.auditor.proofs.keys import PrivateKey, PublicKey
from paipu.auditor.proofs.seal_diff import differences
from paipu.auditor.proofs.seal_file import IN_PLAY, BadSeal, Seal, read_seal, seal_lines
from paipu.core.storage.codec import is_closed
from paipu.core.storage.stored_games import StoredGame, stored_games_of
from paipu.formats.results import GameInFile, Unreadable
from paipu.log.stores.locations import logs_in_play
from paipu.system.atomic_file import saving


def seal_log(items: Iterable[GameInFile], log: str, key: PrivateKey, path: Path) -> Sealed:
    """Seals the games so far. A seal that is there already is replaced only if it still holds."""
    index = _games_in(items, log)
    if os.path.lexists(path):
        advice = f"audit it, and if the change is meant, move {path} away"
        try:
            found = differences(read_seal(path, key), index, log, range(len(index)))
        except BadSeal as error:
            raise PaipuError(f"{error}; to seal anew, move it away") from None
        for finding in found:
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


def ids_in_play(store: str) -> set[bytes]:
    """Read from the store's logs themselves, since a table's row may outlive its game."""
    logs: list[bytes] = []
    with suppress(PaipuError):  # reading the store makes this a finding
        logs = logs_in_play(store)
    ids: set[bytes] = set()
    for log in logs:
        with suppress(PaipuError):  # what is no log holds no game
            headers = filter(None, map(header_of, stored_games_of(log)))
            ids.update(bytes.fromhex(header.id) for header in headers)
    return ids


def check_seals(
    index: GameIndex,
    key: PublicKey,
    paths: Mapping[str, Path],
    in_play: Mapping[str, set[bytes]],
    *,
    required: bool,
) -> tuple[list[Finding], list[Sealed]]:
    """`paths` has the seals that are not beside their logs, and `in_play` stores' live games."""
    findings, sound = [], []
    for file, rows in index.files():
        path = paths.get(file) or Path(f"{file}.seal")
        if not os.path.lexists(path):
            if required:
                packed = any(map(os.path.isfile, path.parents))
                words = "unpack it, to check its seal" if packed else f"there is no {path}"
                findings.append(Finding("seal_missing", file, None, 0, words, 0))
            continue
        try:
            seal = read_seal(path, key)
        except BadSeal as error:
            findings.append(Finding("seal_invalid", file, None, 0, str(error), 0))
        else:
            findings += differences(seal, index, file, rows, in_play.get(file, ()))
            sound.append(seal.summary(file))
    return findings, sound
