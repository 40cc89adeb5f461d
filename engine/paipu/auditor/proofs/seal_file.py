"""The seal file: a signed list of a log's games. `docs/auditing.md` specifies it."""

import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

import msgspec

from paipu._errors import PaipuError
from paipu.auditor.game.findings import Sealed
from paipu.auditor.proofs.keys import PrivateKey, PublicKey
from paipu.system.text_files import decode_lines

_TITLE, _VERSION = "paipu seal", "1"
_ID, _GAME = 8, 40  # bytes: an id, and an id with its digest
IN_PLAY = bytes(32)  # for the digest of an unfinished game, which keeps its place for later
_FIELDS = re.compile(r"games (\d+)\nsealed (\S{1,40})\nkey ([0-9a-f]{16})\nsignature (\w{128})")


class BadSeal(PaipuError):
    """A file that is no seal, or that the key did not sign."""


class Seal(msgspec.Struct, frozen=True):
    games: bytearray  # each game's id and digest, end to end
    sealed: str  # when, by the sealer's own clock

    def __len__(self) -> int:
        return len(self.games) // _GAME

    def __getitem__(self, place: int) -> bytes:
        return bytes(self.games[place * _GAME : (place + 1) * _GAME])

    def in_play(self, place: int) -> bool:
        return self.games.endswith(IN_PLAY, 0, (place + 1) * _GAME)

    def summary(self, file: str) -> Sealed:
        return Sealed(file, len(self) - sum(map(self.in_play, range(len(self)))), self.sealed)

    def message(self) -> bytes:
        listed = sha256(self.games).hexdigest()
        return f"paipu/seal/{_VERSION} {len(self)} {self.sealed} {listed}".encode()


def seal_lines(seal: Seal, key: PrivateKey) -> Iterator[bytes]:
    yield f"{_TITLE} {_VERSION}\n".encode()
    for place in range(len(seal)):
        game = seal[place]
        yield f"{game[:_ID].hex()} {game[_ID:].hex()}\n".encode()
    yield f"games {len(seal)}\nsealed {seal.sealed}\nkey {key.fingerprint}\n".encode()
    yield f"signature {key.sign(seal.message())}\n".encode()


def read_seal(path: Path, key: PublicKey) -> Seal:
    try:
        with path.open("rb") as file:
            games, fields = _parse(decode_lines(file, "it", "utf-8"))
    except OSError as error:
        raise BadSeal(f"cannot read {path}: {error.strerror}") from None
    except PaipuError as error:
        raise BadSeal(f"{path} is no sound seal: {error}") from None
    count, sealed, signer, signature = fields
    seal = Seal(games, sealed)
    if signer != key.fingerprint:
        raise BadSeal(f"{path} names the key {signer}, and this key is {key.fingerprint}")
    if count != str(len(seal)) or not key.signed(seal.message(), signature):
        raise BadSeal(f"{path} has been changed since it was signed")
    return seal


def _parse(lines: Iterable[str]) -> tuple[bytearray, tuple[str, ...]]:
    written = ((number, text) for number, line in enumerate(lines, 1) if (text := line.strip()))
    title, _, version = next(written, (1, ""))[1].rpartition(" ")
    if title != _TITLE:
        raise PaipuError(f"it does not begin with {_TITLE!r}")
    if version != _VERSION:
        raise PaipuError(f"its version is not {_VERSION}, which this paipu reads; upgrade paipu")
    games, fields = bytearray(), []
    for number, line in written:
        try:
            game = bytes.fromhex(line)
        except ValueError:
            fields.append(line)
            if len(fields) <= _FIELDS.groups:
                continue
            game = b""
        if fields or len(game) != _GAME:
            raise PaipuError(f"line {number - len(fields)} is not a game's id and digest")
        games += game
    found = _FIELDS.fullmatch("\n".join(fields))
    if found is None:
        raise PaipuError("it does not end with its count, time, key and signature")
    return games, found.groups()
