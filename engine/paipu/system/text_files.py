"""Text as people save it: Unicode or a code page, with or without a BOM, with any line ends."""

import codecs
import io
import re
from collections.abc import Callable, Iterator

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.system.codepages import code_page_of, is_gb2312, is_plain_chinese

LINE_CHARS = 32 * 1024 * 1024
NOT_TEXT = "this is not text in UTF-8, UTF-16 or GBK; save the file as UTF-8"

_CHUNK = 64 * 1024
_BOMS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # begins as UTF-16's does, so it is tried first
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_GARBLED = "\udfff"  # stands for bytes that do not decode; no valid text holds a lone surrogate
_HANDLER = "paipu.garbled"
_WIDE = re.compile("[\u2000-\ud7ff\ue000-\uffff]")
_NARROW_WORD = re.compile("(?<![A-Za-z\x80-\u07ff])[\xc0-\u07ff]{2,}(?![A-Za-z\x80-\u07ff])")
_ONE_ALPHABET = re.compile(  # Latin, Greek, Cyrillic, Armenian, Hebrew or Arabic
    "[\xc0-\u021b\u0259]+|[\u0386-\u03ce]+|[\u0400-\u04ff]+|[\u0531-\u058f]+|[\u05b0-\u05f4]+"
    "|[\u0600-\u06ff]+"
)

codecs.register_error(_HANDLER, lambda error: (_GARBLED, error.end))


class LongLine(PaipuError):
    """A line is past the limit, and nothing after it can be read."""


def decode_text(data: bytes, name: str) -> str:
    """The text of the file called `name`, without a BOM, each line ending in `\\n`."""
    return "".join(line + "\n" for line in decode_lines(io.BytesIO(data).read, name))


def decode_lines(read: Callable[[int], bytes], name: str) -> Iterator[str]:
    """The lines that `read` (a binary file's method) gives, without a BOM or line ends."""
    for number, line in enumerate(lenient_lines(read, name), 1):
        if is_garbled(line):
            raise PaipuError(f"{printable(name)}, line {number}: {NOT_TEXT}")
        yield line


def lenient_lines(read: Callable[[int], bytes], name: str) -> Iterator[str]:
    """As `decode_lines`, but reads on past a line that `is_garbled`."""
    number, size = 1, 0
    pieces: list[str] = []
    for text in _decoded(read):
        *ended, rest = text.split("\n")
        if size + len(ended[0] if ended else rest) > LINE_CHARS:
            raise LongLine(
                f"{printable(name)}, line {number}: longer than {LINE_CHARS:,} characters"
            )
        if ended:
            ended[0] = "".join([*pieces, ended[0]])
            number, pieces, size = number + len(ended), [], 0
        for line in ended:
            yield line.lstrip("\ufeff")  # on any line, as files joined by `cat` keep theirs
        pieces.append(rest)
        size += len(rest)
    if last := "".join(pieces).lstrip("\ufeff"):
        yield last


def is_garbled(line: str) -> bool:
    return _GARBLED in line or "\0" in line


def _decoded(read: Callable[[int], bytes]) -> Iterator[str]:
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    chunk = read(_CHUNK)
    encoding = _declared(chunk)
    while not encoding and chunk and chunk.isascii():  # alike in all the rest: no need to choose
        yield line_ends.decode(chunk.decode("ascii"))
        chunk = read(_CHUNK)
    if not encoding:
        chunk += read(_CHUNK)  # the first wide character may be the last of its chunk
        encoding = _guessed(chunk)
    decoder = codecs.getincrementaldecoder(encoding)(_HANDLER)
    while chunk:
        yield line_ends.decode(decoder.decode(chunk))
        chunk = read(_CHUNK)
    yield line_ends.decode(decoder.decode(b"", final=True), final=True)


def _declared(head: bytes) -> str | None:
    """The encoding that a BOM names, or the UTF-16 that the zero halves of ASCII give away."""
    for bom, encoding in _BOMS.items():
        if head.startswith(bom):
            return encoding
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) * 50 > len(head):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _guessed(sample: bytes) -> str:
    """Damaged UTF-8 often decodes as GBK nonsense, so mostly sound UTF-8 stays UTF-8."""
    as_utf8 = codecs.getincrementaldecoder("utf-8")(_HANDLER).decode(sample)
    wide = len(_WIDE.findall(as_utf8))
    # A short word in GBK can be sound UTF-8, but in no language: 石狮 reads as ʯʨ.
    odd = not wide and not all(map(_ONE_ALPHABET.fullmatch, _NARROW_WORD.findall(as_utf8)))
    if odd and is_gb2312(sample):
        return "gb18030"
    garbled = as_utf8.count(_GARBLED)
    if garbled > wide or (garbled and is_plain_chinese(sample)):
        return code_page_of(sample)
    return "utf-8"
