"""`paipu replay --review` in a game that has a measure of its own."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType

from paipu.auditor.playback import Playback
from paipu.core.model.hooks.terminal import Decision, Review


class GameReview:
    """It answers as `BotReview` does."""

    def __init__(self, review: Review) -> None:
        self._review = review

    def remarks(self, lang: str) -> dict[int, str]:
        return {remark.number: f"→ {remark.text}" for remark in self._review.remarks}

    def verdict(self, lang: str) -> RenderableType:
        return self._review.summary.picture

    def data(self) -> dict[str, Any]:
        remarks, own = self._review.remarks, self._review.summary.data
        worse = [{"number": r.number, "action": r.better} for r in remarks if r.better is not None]
        return {"bot": None, "choices": len(remarks), "otherwise": worse, **own}


def game_review(
    playback: Playback, shown: range, viewer: int | None, lang: str
) -> GameReview | None:
    """Of the moves with these numbers: one seat's, or everyone's."""
    game, moves = playback.game, playback.moves
    assert game is not None

    def decisions() -> Iterator[Decision]:
        for number in shown:
            seat, before = moves[number].seat, moves[number - 1].state
            if seat is not None and viewer in (None, seat):
                legal = game.legal(before, seat)
                if len(legal) > 1:
                    view = game.view(before, seat)
                    yield Decision(number, seat, view, legal, moves[number].action)

    review = game.terminal().review(decisions(), playback.players, lang)
    return None if review is None else GameReview(review)
