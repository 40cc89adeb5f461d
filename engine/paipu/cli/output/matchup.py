"""Says which seat's options won how often, as when one deck plays another."""

from collections.abc import Sequence

from paipu._words import say
from paipu.arena.matchup import SeatResult
from paipu.cli.terminal import console
from paipu.core.intervals import FEWEST_DEALS, estimate_cells
from paipu.core.model.game import Game


def show_matchup(
    results: Sequence[SeatResult], labels: Sequence[str], game: Game, lang: str
) -> None:
    if not results:
        return
    roles = role_names(game, [row.role for row in results], lang)
    headings = say(
        lang,
        "seat,role,games,wins,draws,win rate,95% interval",
        "座位,角色,局数,胜局,平局,胜率,95% 区间",
    )
    rows = [
        (
            *("" if row.role else str(row.seat), roles[row.role]),
            *(f"{row.games:,}", f"{row.wins:,}", f"{row.draws:,}"),
            *estimate_cells(row.win_rate, ".1%"),
        )
        for row in sorted(results, key=lambda row: (row.seat, list(roles).index(row.role)))
    ]
    console.line()
    for row in results:
        if row.role is None:
            console.show(_verdict(row, labels[row.seat], lang), "bold")
    console.show_figures(headings.split(","), rows, labels=2)
    note = say(lang, "A draw counts as half a win.", "平局算半胜。")
    if [row.seat for row in results] == [0, 0, 0, 1, 1, 1]:
        english = f" The two roles weigh equally, once each has {FEWEST_DEALS} deals."
        note += say(lang, english, f"每种角色满 {FEWEST_DEALS} 副牌后，总胜率中两者各占一半。")
    console.show(note, "dim")


def role_names(game: Game, seen: Sequence[str | None], lang: str) -> dict[str | None, str]:
    """In the order to show them, with `None` for all roles together."""
    roles: dict[str | None, str] = {None: say(lang, "all", "全部")}
    roles |= {role: say(lang, role, chinese) for role, chinese in game.terminal().roles}
    return roles | {role: str(role) for role in seen if role not in roles}


def _verdict(row: SeatResult, label: str, lang: str) -> str:
    rate, interval = estimate_cells(row.win_rate, ".1%")
    text = say(lang, f"Seat {row.seat} wins {rate}", f"座位{row.seat} 胜率 {rate}")
    if row.win_rate.low is not None:
        text += say(lang, f" ({interval})", f"（{interval}）")
    return text + (say(lang, " with ", "：") + label if label else "")
