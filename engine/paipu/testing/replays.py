"""Laws of a whole game's log: it is reproduced, replayed, audited, resumed and forked."""

from paipu.auditor.audit import audit
from paipu.core.log_files import read
from paipu.core.record import Record
from paipu.core.table import Table
from paipu.testing.checked_game import CheckedGame, Violation, difference


def the_same_seed_gives_the_same_bytes(checked: CheckedGame) -> None:
    table = checked.new_table()
    for seat, action in checked.actions:
        table.act(seat, checked.game.notation(action))
    if bytes(table.record()) != bytes(checked.table.record()):
        raise Violation("the same seed and the same actions, given as text, make another log")


def a_replay_equals_the_live_game(checked: CheckedGame) -> None:
    record = _read_back(checked.table)
    for live, stored in zip(checked.table.events, record.events, strict=True):
        if live != stored:
            raise Violation(f"{live!r:.300} is read from the log as {stored!r:.300}")
    if list(record.actions) != checked.actions:
        raise Violation("the log names other actions than those taken")
    positions = zip(checked.states, record._positions(), strict=False)
    for number, (live, (replayed, _)) in enumerate(positions):
        if live != replayed:
            raise Violation(f"after {number} actions, {difference(live, replayed)}")


def honest_games_audit_clean(checked: CheckedGame) -> None:
    table = checked.table.copy()
    if not table.over:
        table.abort("cut short")
    _require_clean_audit(table)


def games_resume_and_fork(checked: CheckedGame) -> None:
    done = len(checked.actions) // 2
    halfway = _played(checked.new_table(), checked, slice(done))
    resumed = _played(Table.resume(bytes(halfway.record())), checked, slice(done, None))
    if resumed.digest != checked.table.digest:
        raise Violation(f"resumed after {done} actions, it goes on as another game")
    record = _read_back(checked.table)
    fork = _played(record.fork(done), checked, slice(done, None))
    if fork.state != checked.table.state:
        raise Violation(f"forked after {done} actions, it goes on as another game")
    reseeded = record.fork(done, seed=1)
    if reseeded.state != halfway.state:
        raise Violation(f"forked after {done} actions with a new seed, it has another state")
    if fork.over:
        _require_clean_audit(fork)


def _played(table: Table, checked: CheckedGame, part: slice) -> Table:
    for seat, action in checked.actions[part]:
        table.act(seat, action)
    return table


def _read_back(table: Table) -> Record:
    return next(read(bytes(table.record())))


def _require_clean_audit(table: Table) -> None:
    for finding in audit(bytes(table.record())).findings:
        raise Violation(f"audit finds {finding.code} at event {finding.event}: {finding.message}")
