"""The refusals that every game words alike."""

from paipu._errors import IllegalAction, PaipuError
from paipu._words import printable, quoted


def out_of_turn(seat: int) -> IllegalAction:
    # Who may act can be a secret, so the refusal does not say.
    return IllegalAction(f"it is not seat {seat}'s turn", "out_of_turn", zh="还没轮到你")


def no_scores_yet() -> PaipuError:
    return PaipuError("there are no scores until the game is over")


def unreadable(text: object, why: str, chinese: str) -> IllegalAction:
    return IllegalAction(
        f"cannot read {quoted(text)}: {printable(why)}",
        "unreadable_action",
        zh=f"看不懂 {quoted(text)}：{chinese}",
    )
