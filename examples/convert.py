"""Converts a home-grown referee's logs to a paipu log, so that they can be audited.

    python examples/convert.py [--encoding NAME] LOG_OR_ARCHIVE... games.paipu
    paipu audit games.paipu

This one reads the Dou Dizhu logs of github.com/FEGE18/FightTheLandlord2, as text or in .tar.gz
archives. For your own server, rewrite `transcribe`: all it does is find the deal and the moves.
"""

import argparse
import re
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

import chardetng_py
import webencodings

import paipu

DECK = [suit + rank for rank in "3456789TJQKA2" for suit in "♥♦♠♣"] + ["B", "R"]
TURN = r"^TURN \d+ P(\d).*\n(?:(?!TURN ).*\n)*?  action=\w+(?:.*?\[([\d,]+)\])?"


def cards(ids: str) -> str:
    return " ".join(DECK[int(number)] for number in ids.split(","))


def transcribe(text: str, meta: dict[str, object], variant: str) -> paipu.Record:
    def every(pattern: str) -> list[tuple[str, ...]]:
        return [found.groups() for found in re.finditer(pattern, text, re.MULTILINE)]

    seats = every(r"^initial P\d (\S+) .*\[([\d,]+)\]")
    [(kitty,)] = every(r"^public=.*\[([\d,]+)\]")
    actions = [(int(seat), f"bid {bid}") for seat, bid in every(r"^BID P(\d) \S+ bid=(-?\d+)")]
    actions += [(int(seat), cards(ids) if ids else "pass") for seat, ids in every(TURN)]
    crashes = [("the bot crashed", int(seat)) for (seat,) in every(r"^  CRASH_STOP .*? P(\d)")]
    # What the referee claims, for the audit to hold against the rules.
    claims = every(r"^SUMMARY winner=P(\d).* landlord=P(\d).* multiplier=(\d+)")
    names = ("winner", "landlord", "multiplier")
    return paipu.transcribe(
        "doudizhu",
        {"hands": [cards(hand) for _, hand in seats], "kitty": cards(kitty), "first": 0},
        actions,
        players=[name for name, _ in seats],
        rules={"variant": variant},
        meta=meta,
        facts=dict(zip(names, map(int, claims[0]), strict=True)) if claims else None,
        aborted=crashes[0] if crashes else None,
    )


def logs(path: str) -> Iterator[tuple[str, bytes]]:
    if not tarfile.is_tarfile(path):
        yield path, Path(path).read_bytes()
        return
    with tarfile.open(path) as archive:
        for member in archive:
            if member.isfile() and (file := archive.extractfile(member)):
                yield member.name, file.read()


def text_of(name: str, data: bytes, encoding: str | None) -> str:
    label = encoding or chardetng_py.detect(data, allow_utf8=True)
    try:
        text, used = webencodings.decode(data, label, "strict")
    except (LookupError, UnicodeError) as error:
        sys.exit(f"{name}: {error}; name its encoding with --encoding")
    if not used.name.startswith("utf-"):
        print(f"{name}: read as {used.name}", file=sys.stderr)
    return text.replace("\r\n", "\n")


def records(
    paths: list[str], variant: str = "botzone", encoding: str | None = None
) -> Iterator[paipu.Record]:
    for path in paths:
        for name, data in logs(path):
            text = text_of(name, data, encoding)
            _, *parts = re.split(r"^=+ GAME (\d+) .*", text, flags=re.MULTILINE)
            for number, game in zip(parts[::2], parts[1::2], strict=True):
                try:
                    yield transcribe(game, {"file": name, "game": int(number)}, variant)
                except (paipu.PaipuError, ValueError, IndexError) as error:
                    print(f"{name}, game {number}: left out: {error}", file=sys.stderr)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--encoding", help="of the logs; by default it is detected")
    parser.add_argument("logs", nargs="+")
    parser.add_argument("output")
    given = parser.parse_args()
    try:
        count = paipu.write(given.output, records(given.logs, encoding=given.encoding))
        print(f"Wrote {count:,} games.")
    except (paipu.PaipuError, OSError, EOFError, tarfile.TarError) as error:
        sys.exit(str(error))
