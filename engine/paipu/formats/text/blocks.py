"""Cuts a text file into games, and each game into tags and other lines."""

import re
from collections.abc import Iterator

import msgspec

from paipu import _limits
from paipu.formats.results import Unreadable
from paipu.formats.text.syntax import folded
from paipu.system.text_files import NOT_TEXT, is_garbled

# The format's own tags, by every name that they go by.
CORE_TAGS = {
    **{
        name: name
        for name in (
            *("paipu", "game", "players", "started", "rules", "setup", "options", "seed", "meta"),
            *("scores", "facts", "aborted"),
            *("id", "version", "origin", "commitment", "storedseed", "forks", "digest"),
        )
    },
    "date": "started",
    "result": "scores",
    "score": "scores",
    "牌谱": "paipu",
    "游戏": "game",
    "玩家": "players",
    "日期": "started",
    "时间": "started",
    "规则": "rules",
    "种子": "seed",
    "得分": "scores",
    "中止": "aborted",
    "遊戲": "game",
}
GAME_CHARS = 4 * _limits.GAME_BYTES
GAME_LINES = 4 * _limits.GAME_EVENTS

_AFTER_MOVES = ("scores", "facts", "aborted")
_OPENERS, _CLOSERS = "[［【", "]］】"
_COMMENTS = ("#", "＃", ";", "；", "//", "```")
_NAME = re.compile(r"\s*([\w.]{1,100})\s*[:：=＝]?\s*")
_COMMENT_AFTER_TAG = re.compile(rf"(?<=[{re.escape(_CLOSERS)}])\s*[#＃][^\"]*$")
_FIRST_TAG = re.compile(rf"^[^\S\n]*[{re.escape(_OPENERS)}]\s*(\w+)", re.M)
_NUMBERS = re.compile(r"[-−－+＋\[]*\d[-−－+＋\d\s,，、\]]*")
_MOVE_LIKE = re.compile(r"\d+\s*[.．]\s*\w+\s*[:：]")


class Tag(msgspec.Struct, frozen=True):
    line: int
    name: str  # as typed
    key: str  # folded; for one of the format's own tags, its English name
    value: str


class Block(msgspec.Struct):
    """One game's lines. Once there is a `problem`, no more of them are kept."""

    line: int
    tags: list[Tag] = []
    body: list[tuple[int, str]] = []
    problem: Unreadable | None = None
    openers: set[str] = set()
    in_body: bool = False
    followed: bool = False  # by another game
    size: int = 0

    def refuse(self, line: int, message: str, code: str = "unreadable_game") -> None:
        self.problem = self.problem or Unreadable(code, message, f"line {line}")


def recognises(head: str) -> bool:
    return any(
        CORE_TAGS.get(folded(name)) in ("paipu", "game") for name in _FIRST_TAG.findall(head)
    )


def result_in(text: str) -> str | None:
    """The tag that should have been written, if the text is a claim such as `Scores 6, -3, -3`."""
    named = _NAME.match(text)
    key = named and CORE_TAGS.get(folded(named[1]))
    if not named or key not in _AFTER_MOVES:
        return None
    is_claim = _NUMBERS.fullmatch(text, named.end()) if key == "scores" else named[0] != named[1]
    return f"[{text}]" if is_claim else None


def blocks_of(lines: Iterator[str]) -> Iterator[Block]:
    block = None
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        if not line or line.startswith(_COMMENTS):
            continue
        tag = _tag(number, line) if line[0] in _OPENERS else None
        if block is None and not (tag and tag.value) and not _MOVE_LIKE.match(line):
            continue  # a title
        if block is None or (tag and _begins_another(block, tag)):
            if block is not None:
                block.followed = True
                yield block
            block = Block(number)
        _add(block, number, line, tag)
    if block is not None:
        yield block


def _tag(number: int, line: str) -> Tag | None:
    if len(line) < _limits.ACTION_CHARS:
        line = _COMMENT_AFTER_TAG.sub("", line)
    name = _NAME.match(line, 1)
    if name is None or line[-1] not in _CLOSERS:
        return None
    key = folded(name[1])
    return Tag(number, name[1], CORE_TAGS.get(key, key), line[name.end() : -1].strip())


def _begins_another(block: Block, tag: Tag) -> bool:
    if tag.key in block.openers or (tag.key == "paipu" and "digest" in block.openers):
        return tag.key != "digest"
    return block.in_body and tag.key not in _AFTER_MOVES


def _add(block: Block, number: int, line: str, tag: Tag | None) -> None:
    block.size += len(line)
    if is_garbled(line):
        block.refuse(number, NOT_TEXT)
    if block.size > GAME_CHARS or len(block.tags) + len(block.body) >= GAME_LINES:
        limits = f"{GAME_LINES:,} lines and {GAME_CHARS:,} characters"
        block.refuse(number, f"a game takes at most {limits}", "over_limit")
    if tag is not None:
        if tag.key in ("paipu", "game", "digest"):
            block.openers.add(tag.key)
        if block.problem is None:
            block.tags.append(tag)
    elif line[0] in _OPENERS:
        block.refuse(number, "write a tag on a line of its own, as [Name value]")
    else:
        block.in_body = True
        if block.problem is None:
            block.body.append((number, line))
