"""Games under house rules as text, in an audit and in statistics."""

import pytest
from msgspec.structs import replace

import paipu
from paipu.games import doudizhu
from tests import forgery
from tests.cli.running import paipu_command
from tests.games.doudizhu.house_tables import EVERY_RULE, with_wild
from tests.support import play_on
from tests.test_verifier import verify

TYPED = """
【游戏：斗地主】
【landlord：rob】
【加倍：是】
【明牌：是】
【癞子：是】
【癞子牌：3】
【封顶：3000】
【手牌 甲：3456789TJQKA2222 小王】
【手牌 乙：33344455566677788】
【手牌 丙：8999TTTJJJQQQKKKA】
【底牌：AA 大王】
【得分：4024，-3000，-1024】

甲：叫地主；乙：抢地主；丙：不抢；甲：抢
乙：超级加倍；甲：加倍
甲：明牌
甲：AAAA＊A；乙：不要；丙：不要
甲：45678910JQK；乙：不要；丙：不要
甲：2222；乙：不要；丙：不要
甲：王炸
"""


def forged(kind, change):
    """A game under every rule, with its first event of that kind changed, and sealed again."""
    for seed in range(100):
        table = paipu.Table("doudizhu", seed=seed, rules=EVERY_RULE)
        while not table.over:
            table.act(table.to_act[0], table.legal(table.to_act[0])[-1])
        events = list(table.events)
        for place, event in enumerate(events):
            if type(event) is kind:
                return forgery.forged(forgery.spliced(events, place, 1, change(event)))
    raise AssertionError(kind)


def other_rank(event):
    return replace(event, rank="3" if event.rank != "3" else "4")


def test_a_typed_game_may_use_every_rule(tmp_path):
    (tmp_path / "game.txt").write_text(TYPED, encoding="utf-8")
    report = paipu.audit(tmp_path / "game.txt")
    assert (report.games, report.findings) == (1, ())


@pytest.mark.parametrize("form", ["text", "jsonl"])
def test_an_export_imports_as_the_same_bytes(form, tmp_path):
    log, export, back = tmp_path / "log", tmp_path / "export", tmp_path / "back"
    paipu.simulate("doudizhu", games=10, seed=1, rules=EVERY_RULE, log=log)
    suited = with_wild("2", "33*3 ♠2,pass,pass,45678*45 ♥2♦2")
    paipu.write(log, [play_on(suited).record()])
    assert paipu_command("export", log, "--to", form, "-o", export).status == 0
    assert paipu_command("import", export, "-o", back).status == 0
    assert [bytes(each) for each in paipu.read(back)] == [bytes(each) for each in paipu.read(log)]


@pytest.mark.parametrize(
    ("kind", "change", "code"),
    [
        (doudizhu.WildChosen, other_rank, "wrong_deal"),
        (doudizhu.Called, lambda event: doudizhu.Robbed(event.seat), "illegal_action"),
        (doudizhu.DoublingAnswered, lambda event: replace(event, factor=1), "wrong_events"),
        (doudizhu.DoublingRevealed, lambda e: replace(e, factors=(1, 1, 1)), "wrong_events"),
        (doudizhu.HandShown, lambda event: replace(event, cards=event.cards[1:]), "wrong_events"),
        (doudizhu.PlayedWild, lambda event: replace(event, ranks="R" * 20), "unreadable_action"),
        (doudizhu.PlayedWild, lambda event: replace(event, ranks="x"), "malformed"),
    ],
)
def test_audit_finds_a_forged_event(kind, change, code, tmp_path):
    (tmp_path / "log").write_bytes(forged(kind, change))
    (finding,) = paipu.audit(tmp_path / "log").findings
    assert finding.code == code


def test_the_independent_verifier_derives_the_wild_rank(tmp_path):
    for landlord in ("rob", "random"):
        rules = EVERY_RULE | {"landlord": landlord}
        paipu.simulate("doudizhu", games=20, seed=1, rules=rules, log=tmp_path / "log")
    lines = list(verify((tmp_path / "log").read_bytes()))
    assert [line.endswith("commitment and deal good") for line in lines] == [True] * 40
    with pytest.raises(ValueError, match="wild rank is not the seed's"):
        list(verify(forged(doudizhu.WildChosen, other_rank)))


@pytest.mark.parametrize("is_rigged", [False, True])
def test_statistics_notice_a_wild_rank_that_favours_a_player(is_rigged, tmp_path):
    records = []
    for seed in range(120):
        terms = {"rules": {"wild": True, "landlord": "random"}, "players": ["A", "B", "C"]}
        table = paipu.Table("doudizhu", seed=seed, **terms)
        if is_rigged:
            held = [card.rank for card in table.view(1).hand if card.suit]
            setup = {"wild_rank": max(held, key=held.count)}
            dealt = next(event for event in table.events if type(event) is doudizhu.Dealt)
            hands = [" ".join(map(str, hand)) for hand in dealt.hands]
            setup |= {"hands": hands, "first": dealt.first}
            table = paipu.Table("doudizhu", seed=seed, setup=setup, **terms)
        records.append(play_on(table).record())
    paipu.write(tmp_path / "log", records)
    luck = paipu_command("stats", tmp_path / "log", "--json").json["luck"]
    alarms = [test for test in luck if test["outcome"] == "alarm" and test["effect"] > 0]
    assert [(test["player"], test["subject"]) for test in alarms] == [
        ("B", "wild cards")
    ] * is_rigged


@pytest.mark.parametrize("title", ["明牌", "抢地主", "Rob", "Double 2"])
def test_the_word_of_a_rule_that_is_off_is_still_a_title(title, tmp_path):
    text = f"{title}\n\n[Game doudizhu]\n[Seed 1]\n[Cap none]\n[Aborted left]\nbid 3\n"
    (tmp_path / "game.txt").write_text(text, encoding="utf-8")
    assert paipu.audit(tmp_path / "game.txt").findings == ()
