"""What the replay routes answer, on a server and under `paipu replay --web` alike."""

import gzip
from collections.abc import Callable
from typing import Any, cast

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from paipu._errors import LogError, PaipuError
from paipu.core.storage.stored_games import StoredGame
from paipu.log.scanner import Damage
from paipu.server.http.guards import language
from paipu.server.http.replay_data import replay_of
from paipu.server.http.replies import Error
from paipu.server.http.responses import REPLY_HEADERS, json_response
from paipu.server.refusals import Refusal

# For refusals that are shared with routes whose readers are programs, and so have no Chinese.
_CHINESE = {
    "malformed": "请求的格式不正确",
    "bad_origin": "不接受来自该网站的请求",
    "too_slow": "文件没有及时传完，请重试",
}


class GameRefusal(Refusal):
    """One game of a readable log cannot be shown, and the page is to offer the others."""

    def __init__(self, cause: Refusal, games: int | None) -> None:
        super().__init__(cause.code, str(cause), cause.reason("zh"))
        self.games = games


def language_of(request: Request) -> str:
    return language(request.query_params.get("lang"))


def unread_rest(error: LogError) -> StoredGame:
    """Stands, as it does in the audit's list, for what lies beyond the last readable game."""
    return StoredGame(0, b"", 0, Damage(0, cast(Any, "unreadable_file"), str(error)))


def game_reply(
    entry: StoredGame | None, name: str, number: int, games: int | None, lang: str
) -> dict[str, Any]:
    """`games` is how many the log holds, if they have been counted."""
    try:
        if entry is None:
            raise Refusal(
                "invalid",
                f"there is no game {number} in {name}; it holds {games:,}",
                f"{name} 没有第 {number} 局，共 {games:,} 局",
            )
        return replay_of(entry, name, number, lang) | {"games": games}
    except Refusal as refusal:
        raise GameRefusal(refusal, games) from None
    except Exception:  # a game's code need not foresee a forged log, whose other games may be sound
        failure = Refusal("invalid", "Its rules fail on this log", "它的规则无法处理这份牌谱")
        raise GameRefusal(failure, games) from None


async def answer(request: Request, work: Callable[[], Any]) -> Response:
    """Does the work, and packs what it gives, off the event loop."""
    zipped = "gzip" in request.headers.get("accept-encoding", "")

    def packed() -> bytes:
        body = msgspec.json.encode(work())
        return gzip.compress(body, 1) if zipped else body

    headers = REPLY_HEADERS | ({"Content-Encoding": "gzip"} if zipped else {})
    return Response(await run_in_threadpool(packed), 200, headers, "application/json")


def in_both_languages(error: PaipuError) -> Refusal:
    if not isinstance(error, Refusal):
        return Refusal("invalid", str(error), "无法读取这份牌谱")
    if error.reason("zh") == str(error) and error.code in _CHINESE:
        return Refusal(error.code, str(error), _CHINESE[error.code])
    return error


def refused(refusal: Refusal, error: Error) -> Response:
    games = {"games": refusal.games} if isinstance(refusal, GameRefusal) else {}
    return json_response(msgspec.to_builtins(error) | games, refusal.status)
