"""Audits and statistics in sentences and tables, the same for a terminal and for a page."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from paipu._words import counted, ordinal
from paipu.auditor.game.findings import WIDER_CODES, Finding, ReceiptCheck, Report
from paipu.auditor.report.win_rates import caveats, groups_of, rate_cells
from paipu.auditor.stats.results import TOO_FEW, Result, Statistics, Tablemate, Test
from paipu.auditor.stats.win_rates import MOST_TRAITS
from paipu.formats.results import STORED_DIFFERENTLY

Row = TypeVar("Row", Result, Tablemate)

_GRADES = {
    "verified": "nobody could have chosen it, by your own nonce and receipt",
    "consistent": "follows from its committed seed; a log alone cannot show who chose that",
    "reproducible": "follows from a seed that was given, so it could be known beforehand",
    "source_seeded": "follows from its source's seed; that does not show who chose the seed",
    "arranged": "set up, forked or imported, so it shows nothing about the shuffle",
}
_MOST_SEALS = 3  # to name one by one
_LEADS = "These are leads to look into, and never proof."


class Section(NamedTuple):
    """The first `labels` columns are words, and the rest numbers."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int
    note: str = ""


def grouped(findings: Sequence[Finding]) -> list[Finding]:
    """Findings for people to read: those about the installed rules, once for a file and cause."""
    counts = Counter(filter(None, map(_shared_cause, findings)))
    shown = []
    for finding in findings:
        count = 1 if (cause := _shared_cause(finding)) is None else counts.pop(cause, 0)
        if count > 1:
            message = f"{count:,} games, of which this is the first: {finding.message}"
            shown.append(replace(finding, message=message))
        elif count:
            shown.append(finding)
    return shown


def _shared_cause(finding: Finding) -> tuple[str, str] | None:
    is_about_rules = finding.code == "unsupported" or finding.message == STORED_DIFFERENTLY
    return (finding.file, finding.message) if is_about_rules and finding.number else None


def unchecked_games(report: Report) -> int:
    """How many games are not installed, and have no other finding of their own."""
    of_games = [f for f in report.findings if f.number and (f.game or f.place)]
    own = [f for f in of_games if f.code not in WIDER_CODES]
    failed = {(f.file, f.number) for f in own if f.code != "unsupported"}
    return sum((f.file, f.number) not in failed for f in own)


def audit_verdict(report: Report) -> str:
    games = counted(report.games, "game")
    if report.ok:
        aborted = f" ({report.aborted:,} aborted)" if report.aborted else ""
        return f"OK: {games}{aborted}, no findings."
    sound = sum(report.deals.values())
    alone = " on their own" * any(finding.code in WIDER_CODES for finding in report.findings)
    findings = counted(len(report.findings), "finding")
    others = ""
    if unchecked := unchecked_games(report):
        failed = report.games - sound - unchecked
        others = f", {failed:,} failed, and {unchecked:,} could not be checked"
    return f"FAILED: {findings}; {sound:,} of {games} passed{alone}{others}."


def audit_lines(report: Report) -> Iterator[str]:
    for grade, count in report.deals.items():
        yield f"{counted(count, 'deal')} {grade}: {_GRADES[grade]}."
    if report.aborted and not report.ok:
        yield f"{counted(report.aborted, 'game')} aborted, counting any that failed."
    if report.repeated_seeds:
        yield (
            f"{counted(report.repeated_seeds, 'game')} had the given seed of an earlier one, as in "
            "a duplicate match; whoever saw that one knew the cards."
        )
    if len(report.seals) > _MOST_SEALS:
        games = counted(sum(seal.games for seal in report.seals), "game")
        last = max(seal.sealed for seal in report.seals)
        yield f"The key signed {games} of {len(report.seals):,} logs, the last at {last}."
    else:
        for seal in report.seals:
            yield f"The key signed {counted(seal.games, 'game')} of {seal.file} at {seal.sealed}."
    yield from map(_receipt_line, report.receipts)


def _receipt_line(shown: ReceiptCheck) -> str:
    kind = "signed receipt" if shown.signed else "receipt"
    kept = f"{counted(shown.receipts, kind)} in {shown.source}"
    if not shown.matches:
        doubt = "" if shown.signed else " Without a good signature, anyone could have made them."
        return f"Game {shown.game} is NOT borne out by the {kept}.{doubt}"
    reach = "to its end" if shown.whole else f"as far as event {shown.events - 1}"
    line = f"Game {shown.game} is the game that was shown, {reach}, by the {kept}."
    if shown.deal == "consistent":
        line += " To verify its deal, add the nonce and the receipt held when revealing it."
    return line


def abort_section(report: Report, most: int) -> Section:
    rows = [
        (
            _named(aborter.player, aborter.player_id, {}) if aborter.player else "(no seat named)",
            f"{aborter.games:,}",
            f"{aborter.hands:,}",
            "" if aborter.strength is None else f"{aborter.strength:+.2f}",
        )
        for aborter in report.aborts[:most]
    ]
    note = "Hand strength is in standard deviations from a fair hand; paipu stats tests it."
    headings = "by", "games", "after the deal", "hand strength"
    return Section(_top("Aborts", rows, report.aborts), headings, rows, 1, note)


def stats_verdict(figures: Statistics) -> str:
    alarms = [test for test in _tests(figures) if test.outcome == "alarm"]
    tests = f"{counted(figures.tests_run, 'test')} of {counted(figures.deals, 'deal')}"
    if alarms:
        return f"ALARM: beyond chance in {len(alarms):,} of {tests}."
    if not figures.deals and (untested := _untested_lines(figures)):
        return untested[0]
    if figures.verdict == TOO_FEW:
        return f"Too few games to tell: {counted(figures.deals, 'deal')} cannot test a shuffle."
    return f"OK: nothing beyond chance in {tests}."


def stats_lines(figures: Statistics) -> Iterator[str]:
    for test in _tests(figures):
        if test.outcome == "alarm":
            whose = f", {_named(test.player, test.player_id, figures.names)}" if test.player else ""
            where = f"most of all {test.cell}, " if test.cell else ""
            counts = f"{test.observed:,.0f} against {test.expected:,.1f} expected"
            yield f"{test.game}{whose}, {test.subject}: {where}{counts}."
    if figures.verdict != TOO_FEW:
        for test in figures.shuffle:
            if test.cell and test.outcome == TOO_FEW:
                yield f"{test.game}, {test.subject}: {TOO_FEW}."
    level = f"{figures.level * 100:g}%"
    yield f"Fair games raise a false alarm in at most {level} of runs, over all tests together."
    for game, versions in figures.versions.items():
        if len(versions) > 1:
            listed = f"{', '.join(map(str, versions[:-1]))} and {versions[-1]}"
            yield f"These figures pool versions {listed} of {game}, whose rules differ."
    if figures.repeated_deals:
        yield f"Left out {counted(figures.repeated_deals, 'repeat')} of an earlier deal or setup."
    if figures.arranged_deals:
        yield (
            f"{counted(figures.arranged_deals, 'deal')} set up or imported: the tests assume that "
            "no hand was picked, and no seat renumbered, for what it held."
        )
    if figures.partial_matches:
        yield (
            f"{counted(figures.partial_matches, 'game')} held only part of a match: the hands "
            "count, but give no placing and no result."
        )
    for game, categories in figures.capped_categories.items():
        for category in categories:
            yield f"Win rates in {game} by {category} cover only the first {MOST_TRAITS:,} seen."
    untested = _untested_lines(figures)
    yield from untested if figures.deals else untested[1:]  # with no deals, one is the verdict
    if unread := len(figures.findings) - _not_installed(figures):
        yield f"Left out {unread:,} that cannot be read; paipu audit says why."


def _untested_lines(figures: Statistics) -> list[str]:
    reasons = [
        f"{game}, whose rules have no `deals` hook to say what was dealt"
        for game in figures.without_deals
    ]
    if lacking := _not_installed(figures):
        games = counted(lacking, "game")
        reasons.append(f"{games} whose rules are not installed; paipu audit says which")
    return [f"Tested no deal of {reason}." for reason in reasons]


def _not_installed(figures: Statistics) -> int:
    return sum(f.code == "unsupported" and f.game is not None for f in figures.findings)


def stats_sections(figures: Statistics, most: int) -> list[Section]:
    sizes = (
        "Effect is how far from fair, as a share of what is expected; detectable is the least "
        "effect that this many deals would catch 4 times in 5. p is corrected for all the tests."
    )
    several = len({(mate.of, mate.of_id) for mate in figures.tablemates}) > 1
    mates = [
        (
            mate.game,
            *[_named(mate.of, mate.of_id, figures.names)] * several,
            _named(mate.player, mate.player_id, figures.names),
            *(f"{mate.games:,}", f"{mate.share:.0%}"),
            *(f"{mate.flow:+,.0f}", f"{mate.mean_with:+.2f}"),
            "" if mate.mean_without is None else f"{mate.mean_without:+.2f}",
        )
        for mate in _first_of_each_game(figures.tablemates, most)
    ]
    who = "game", *["player"] * several, "with"
    sections = [
        _test_section("The shuffle", figures.shuffle, figures, sizes),
        _test_section("Luck, the least likely first", figures.luck, figures),
        _test_section("Hands in aborted games", figures.aborts, figures),
        *_performance_sections(figures, most),
        _result_section("player", figures.players, figures, most),
        _result_section("seat", figures.seats, figures, most),
        _result_section("role", figures.roles, figures, most),
        *_win_rate_sections(figures, most),
        Section(
            _top("Tablemates", mates, figures.tablemates),
            (*who, "games", "share", "points from them", "mean with", "without"),
            mates,
            len(who),
            _LEADS,
        ),
    ]
    return [section for section in sections if section.rows]


def _tests(figures: Statistics) -> tuple[Test, ...]:
    return (*figures.shuffle, *figures.luck, *figures.aborts)


def _named(player: str, player_id: str | None, names: Mapping[str, str]) -> str:
    if player_id is not None:
        return f"{names.get(player_id, '')} (id {player_id})".lstrip()
    return f'"{player}"' if "(id " in player else player  # a guest must not pass for an account


def _top(title: str, shown: Sequence[object], every: Sequence[object]) -> str:
    return title if len(shown) == len(every) else f"{title} ({len(shown):,} of {len(every):,})"


def _first_of_each_game(rows: Sequence[Row], most: int) -> list[Row]:
    return [row for _, run in groupby(rows, lambda row: row.game) for row in islice(run, most)]


def _test_section(
    title: str, tests: Sequence[Test], figures: Statistics, note: str = ""
) -> Section:
    rows, several = [], len({test.game for test in _tests(figures)}) > 1
    for test in tests:
        whose = f"{_named(test.player, test.player_id, figures.names)}: " if test.player else ""
        sign = "" if test.cell else "+"
        rows.append(
            (
                f"{test.game}, " * several + f"{whose}{test.subject}",
                {"alarm": "ALARM", "fine": "fine"}.get(test.outcome, "too few"),
                f"{test.deals:,}",
                "" if test.cell else f"{test.observed:,.0f}/{test.expected:,.0f}",
                "" if test.effect is None else f"{test.effect:{sign}.1%}",
                "" if test.detectable is None else f"{test.detectable:.1%}",
                "" if test.adjusted is None else _chance(test.adjusted),
            )
        )
    headings = "test", "result", "deals", "seen/fair", "effect", "detectable", "p"
    return Section(title, headings, rows, 2, note)


def _chance(p: float) -> str:
    return "<1e-99" if p < 1e-99 else f"{p:.2f}" if p >= 0.1 else f"{p:.2g}"


def _result_section(by: str, results: Sequence[Result], figures: Statistics, most: int) -> Section:
    rows = [
        (
            *(row.game, _named(row.of, row.player_id, figures.names), f"{row.games:,}"),
            *(f"{row.wins / row.games:.1%}", f"{row.points:+,}", f"{row.mean:+.2f}"),
            "" if row.error is None else f"{row.error:.2f}",
        )
        for row in _first_of_each_game(results, most)
    ]
    headings = "game", by, "games", "won", "points", "mean", "error"
    has_placings = by == "player" and figures.performance
    note = "Won means a score above zero, which need not be first place." if has_placings else ""
    return Section(_top(f"Results by {by}", rows, results), headings, rows, 2, note)


def _win_rate_sections(figures: Statistics, most: int) -> Iterator[Section]:
    groups = groups_of(figures, most)
    for group in groups:
        rows = [
            (row.of, f"{row.games:,}", f"{row.wins:,}", f"{row.draws:,}", *rate_cells(row))
            for row in group.rows
        ]
        headings = group.category, "games", "wins", "draws", "win rate", "95% interval"
        yield Section(group.title, headings, rows, 1, caveats(figures) * (group is groups[-1]))


def _performance_sections(figures: Statistics, most: int) -> Iterator[Section]:
    """Two tables for each game, whose columns are its own."""
    for game, run in groupby(figures.performance, lambda row: row.game):
        players = list(run)
        placed = sorted((row for row in players if row.matches), key=lambda row: -row.matches)
        seats = max(len(row.places) for row in players)
        rows = [
            (
                *(_named(row.of, row.player_id, figures.names), f"{row.matches:,}"),
                *[f"{count:,}" for count in (*row.places, *[0] * seats)[:seats]],
                f"{row.mean_place:.2f}",
            )
            for row in placed[:most]
        ]
        headings = "player", "matches", *map(ordinal, range(1, seats + 1)), "average"
        yield Section(_top(f"Placings in {game}", rows, placed), headings, rows, 1)
        deeds = list(dict.fromkeys(deed for row in players for deed in row.rates))
        rows = [
            (
                *(_named(row.of, row.player_id, figures.names), f"{row.hands:,}"),
                *[f"{row.rates.get(deed, 0):.1%}" for deed in deeds],
            )
            for row in players[:most]
        ]
        headings = "player", "hands", *[deed.replace("_", "-") for deed in deeds]
        yield Section(_top(f"Rates per hand in {game}", rows, players), headings, rows, 1)
