"""Reads text as people save it: in any encoding, with or without a BOM, with any line ends."""

import codecs
import io
from collections.abc import Iterator
from functools import partial
from itertools import chain, repeat
from typing import IO, Any

from paipu._errors import OverLimit, PaipuError
from paipu._words import printable, quoted
from paipu.system.notices import notify

LINE_CHARS = 32 * 1024 * 1024
NOT_TEXT = (
    "this is not text in the encoding that the file was read in; "
    "name the right one with --encoding or encoding=, or save the file as UTF-8"
)

Encoding = Any  # a `webencodings.Encoding`; that library is loaded only when text is read

_CHUNK = 64 * 1024
_GARBLED = "\udfff"  # stands for bytes that do not decode; no valid text holds a lone surrogate
_HANDLER = "paipu.garbled"

codecs.register_error(_HANDLER, lambda error: (_GARBLED, error.end))


def checked_encoding(name: str | None) -> str | None:
    """Refuses an unknown name before any file is read."""
    if name is not None:
        _named(name)
    return name


def encoding_of(head: bytes, given: str | None) -> Encoding:
    """A file's encoding: the one its BOM names, else the one given, else the one detected."""
    import webencodings

    encoding = _named(_detected(head) if given is None else given)
    if encoding.name.startswith("utf-32"):  # whose BOM the web's rules take for UTF-16's
        return encoding
    return webencodings.decode(head[:3], encoding, _HANDLER)[1]


def _detected(head: bytes) -> str:
    from chardetng_py import EncodingDetector

    # Its `detect` would rule out the true encoding of bytes that stop in mid-character.
    detector = EncodingDetector()
    detector.feed(head, last=False)
    return str(detector.guess(tld=None, allow_utf8=True))


def _named(name: str) -> Encoding:
    """Looks up an encoding by its name on the web or in Python. The detector uses both kinds."""
    import webencodings

    try:
        if not isinstance(name, str):
            raise LookupError
        encoding = webencodings.lookup(name)
        if encoding is None or encoding.name == "replacement":  # which decodes nothing
            b"a".decode(name, _HANDLER)  # refuses the codecs that are not for text, such as hex
            encoding = webencodings.Encoding((codec := codecs.lookup(name)).name, codec)
    except (LookupError, ValueError):
        examples = "utf-8, utf-16le, gb18030, big5, shift_jis or windows-1252"
        raise PaipuError(f"there is no encoding {quoted(name)}; give one like {examples}") from None
    return encoding


def report_encoding(name: str, encoding: Encoding, given: str | None) -> None:
    if given is None and not is_unicode(encoding):
        notify(f"{name}: read as {encoding.name}; if that is wrong, give --encoding")


def is_unicode(encoding: Encoding) -> bool:
    return bool(encoding.name.startswith("utf-"))


def decode_text(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text of the file called `name`, without a BOM, each line ending in `\\n`."""
    lines = _strict_lines(iter([data]), name, encoding_of(data, encoding), encoding)
    return "".join(line + "\n" for line in lines)


def decode_lines(file: IO[bytes], name: str, encoding: str | None = None) -> Iterator[str]:
    """The lines of a file that may be too large to hold, without a BOM or line ends."""
    head, rest = file.read(_CHUNK), iter(partial(file.read, _CHUNK), b"")
    return _strict_lines(chain([head], rest), name, encoding_of(head, encoding), encoding)


def _strict_lines(
    chunks: Iterator[bytes], name: str, encoding: Encoding, given: str | None
) -> Iterator[str]:
    report_encoding(name, encoding, given)
    for number, line in enumerate(lenient_lines(chunks, name, encoding), 1):
        if is_garbled(line):
            raise PaipuError(f"{printable(name)}, line {number}: {NOT_TEXT}")
        yield line


def lenient_lines(chunks: Iterator[bytes], name: str, encoding: Encoding) -> Iterator[str]:
    """Reads on past bytes that do not decode. The caller must refuse a line that `is_garbled`."""
    number, size = 1, 0
    pieces: list[str] = []
    for text in _decoded(chunks, encoding):
        *ended, rest = text.split("\n")
        if size + len(ended[0] if ended else rest) > LINE_CHARS:
            raise OverLimit(
                f"{printable(name)}, line {number}: longer than {LINE_CHARS:,} characters"
            )
        if ended:
            ended[0] = "".join([*pieces, ended[0]])
            number, pieces, size = number + len(ended), [], 0
        yield from map(str.lstrip, ended, repeat("\ufeff"))  # files joined by `cat` keep theirs
        pieces.append(rest)
        size += len(rest)
    if last := "".join(pieces).lstrip("\ufeff"):
        yield last


def is_garbled(line: str) -> bool:
    return _GARBLED in line or "\0" in line


def _decoded(chunks: Iterator[bytes], encoding: Encoding) -> Iterator[str]:
    decoder = io.IncrementalNewlineDecoder(encoding.codec_info.incrementaldecoder(_HANDLER), True)
    try:
        yield from map(decoder.decode, chunks)
        yield decoder.decode(b"", final=True)
    except UnicodeError:  # a few codecs raise in spite of the handler, as for a missing BOM
        yield _GARBLED
