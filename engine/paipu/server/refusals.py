"""Why a request was turned down, in the protocol's terms."""

from collections.abc import Iterator
from contextlib import contextmanager

from paipu._errors import IllegalAction, PaipuError
from paipu._words import quoted, say

_STATUSES = {
    "malformed": 400,
    "bad_token": 401,
    "forbidden": 403,
    "bad_origin": 403,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "stale_turn": 409,
    "full": 409,
    "wrong_stage": 409,
    "already_seated": 409,
    "damaged": 409,
    "gone": 410,
    "archived": 410,
    "too_large": 413,
    "too_many": 429,
    "not_installed": 501,
    "unsupported": 501,
    "unavailable": 503,
}
_REFUSED_VALUE = 422  # `invalid`, and the codes of `IllegalAction`


class Refusal(PaipuError):
    """A host will not do what was asked. `code` and `status` are as the protocol lists them."""

    __module__ = "paipu.server"  # as a traceback names it

    def __init__(self, code: str, message: str, zh: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.status = _STATUSES.get(code, _REFUSED_VALUE)
        self._zh = zh

    def reason(self, lang: str = "en") -> str:
        """The message, in Chinese for `"zh"` where there is one."""
        return say(lang, str(self), self._zh or str(self))


def refusal_of(error: PaipuError) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, IllegalAction):
        return Refusal(error.code, str(error), error.reason("zh"))
    return Refusal("invalid", str(error))


@contextmanager
def refusing() -> Iterator[None]:
    """Turns the core's errors into refusals."""
    try:
        yield
    except PaipuError as error:
        raise refusal_of(error) from None


def unavailable() -> Refusal:
    return Refusal(
        "unavailable",
        "the server cannot reach its store just now; a move may safely be sent again, "
        "but before repeating anything else, look whether it took effect",
        "服务器暂时无法存取牌局；出牌可以直接重试，其他操作请先看看是否已经生效",
    )


def stopping() -> Refusal:
    return Refusal(
        "unavailable", "the server is stopping; try again soon", "服务器正在停止，请稍后重试"
    )


def not_installed(table: str, game: str, version: int, cause: PaipuError) -> Refusal:
    """Not `unavailable`, which clients retry without showing the message."""
    return Refusal(
        "not_installed",
        f"table {table} cannot be played on this server: {cause}",
        f"这张牌桌使用 {quoted(game)} 的第 {version} 版规则，本服务器没有安装",
    )


def bad_token() -> Refusal:
    return Refusal("bad_token", "that needs the token of a seat at this table", "你不在这张牌桌上")


def already_seated(seat: int) -> Refusal:
    return Refusal(
        "already_seated",
        f"you already have seat {seat} at this table, under another name, nonce or options",
        "你已经在这张牌桌上了",
    )


def damaged(fault: str) -> Refusal:
    """Not `unavailable`, since trying again will not help."""
    return Refusal(
        "damaged", f"this server cannot load that table: {fault}", "这张牌桌的数据已损坏"
    )


def switched_off(what: str, zh: str) -> Refusal:
    return Refusal("forbidden", f"this table has no {what}", f"本桌不允许{zh}")
