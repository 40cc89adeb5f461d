"""Who aborts games, and with how good a hand."""

import paipu
from tests.auditor.logs import quitter_games, rewrite
from tests.cli.running import paipu_command


def test_aborts_are_counted_by_player_with_the_strength_of_their_hands(log):
    undealt = paipu.Table.open("doudizhu")
    undealt.abort("closing time")
    report = paipu.audit(rewrite(log, [*quitter_games(300), undealt.record()]))
    aborts = {aborter.player: aborter for aborter in report.aborts}
    assert report.ok and sum(aborter.games for aborter in report.aborts) == report.aborted
    assert aborts["Bo"].strength < -0.9 and abs(aborts["Cy"].strength) < 0.5
    assert (aborts[None].games, aborts[None].hands, aborts[None].strength) == (1, 0, None)
    assert f"{aborts['Bo'].strength:+.2f}" in paipu_command("audit", log).out
