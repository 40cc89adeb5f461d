"""House rules, made by subclassing the duel."""

import paipu
from paipu.core.model import registry
from paipu.games.duel import Duel, Power, PowerUsed


class NoPowers(Duel):
    name = "duel-no-powers"

    def legal(self, state, seat):
        return [action for action in super().legal(state, seat) if not isinstance(action, Power)]

    def decide(self, state, seat, action, chance):
        if isinstance(action, Power):
            raise paipu.IllegalAction("heroes have no powers here")
        return super().decide(state, seat, action, chance)


def test_a_subclass_plays_and_audits_by_its_own_rules(tmp_path):
    with registry.installed(NoPowers()):
        paipu.simulate("duel-no-powers", games=5, seed=1, log=tmp_path / "log")
        records = list(paipu.read(tmp_path / "log"))
        assert paipu.audit(tmp_path / "log").ok
        assert [len(record.scores) for record in records] == [2] * 5
        assert PowerUsed not in {type(event) for record in records for event in record.events}
