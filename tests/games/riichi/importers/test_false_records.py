"""Real records with one thing changed: each gets the right finding, at the right hand."""

import re

import pytest

from tests.games.riichi.importers.records import edited, findings, public

MATCH = "double-ron"  # of four hands, the last with two winners
THIRD, FOURTH = "hand 3 (East 3, 1 honba)", "hand 4 (East 4)"
SEED = re.compile("<SHUFFLE[^>]*>")


def hands_of(text):
    """What comes before the first hand, and then each hand."""
    return re.split("(?=<INIT)", text)


def test_a_swapped_draw_does_not_follow_from_the_seed():
    parts = hands_of(public("xml")[MATCH])
    # Two honours that are discarded as they are drawn, so the swap leaves every move legal.
    passing = re.findall(r"<[TUVW](\d+)/><[DEFG]\1/>(?!<N)", parts[3])
    one, other = [tile for tile in passing if int(tile) >= 108][:2]
    swap = {one: other, other: one}
    parts[3] = re.sub(rf"(?<=<\w)({one}|{other})(?=/>)", lambda found: swap[found[0]], parts[3])
    (finding,) = findings("".join(parts))
    expected = r"the record's draw \d+ is \w\w, but its seed gives \w\w"
    assert re.fullmatch(f"wrong_deal: {re.escape(THIRD)}: {expected}", finding)
    assert findings(SEED.sub("", "".join(parts))) == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('hai1="28,', 'hai1="0,', "the record deals seat 1 "),
        (
            'doraHaiUra="132"',
            'doraHaiUra="128"',
            "the record's ura indicator 1 is 6z, but its seed",
        ),
    ],
)
def test_a_changed_tile_does_not_follow_from_the_seed(old, new, problem):
    first = findings(edited(public("xml")[MATCH], old, new))[0]
    assert first.startswith(f"wrong_deal: {THIRD}: {problem}")


def test_another_matchs_seed_fails_at_the_first_hand():
    other = SEED.search(public("xml")["pao-tsumo"])[0]
    (finding,) = findings(SEED.sub(other, public("xml")[MATCH]))
    assert finding.startswith("wrong_deal: hand 1 (East 1): the record deals seat 0 ")


def test_a_hand_that_is_left_out_is_missed_by_the_seed():
    head, _, *later = hands_of(public("xml")[MATCH])
    assert findings("".join([head, *later]))[0].startswith("wrong_deal: hand 1 (East 2): ")


@pytest.mark.parametrize(
    ("name", "hand", "label", "discards", "seat", "why"),
    [
        ("2019060813gm-00a9-0000-08bb0ec3", 2, "East 2, 1 honba", 62, 0, "discarded a tile that"),
        ("2018022422gm-00a9-0000-0067d2a4", 8, "South 1", 44, 1, "let a winning tile pass"),
    ],
)
def test_a_ron_in_furiten_is_illegal(name, hand, label, discards, seat, why):
    parts = hands_of(public("xml")[name])
    last = list(re.finditer(r"<([DEFG])\d+/>", parts[hand]))[discards - 1]
    ron = (
        f'<AGARI who="{seat}" fromWho="{"DEFG".index(last[1])}" ten="30,1000,0" yaku="7,1" '
        'sc="250,0,250,0,250,0,250,0"/>'
    )
    parts[hand] = parts[hand][: last.end()] + ron
    (finding,) = findings("".join(parts))
    assert finding.startswith("illegal_action: ")
    assert f"hand {hand} ({label}): seat {seat} cannot ron: it is furiten, having {why}" in finding


@pytest.mark.parametrize(
    ("old", "new", "label", "claim"),
    [
        ("170,77,360,0,250,0,210,-67", "170,87,360,0,250,0,210,-77", THIRD, "payments [8700, "),
        ("240,80,66,-80", "240,120,66,-120", FOURTH, "payments [0, 0, 12000, -12000], but"),
        ('"50,6400,0"', '"60,6400,0"', THIRD, "fu 60, but the rules give 50"),
        ('"50,6400,0"', '"50,8000,0"', THIRD, "points 8000, but the rules give 6400"),
        ('"50,6400,0"', '"50,6400,1"', THIRD, "the limit mangan, but the rules give none"),
        ('"1,1,2,1,54,1,53,0"', '"1,1,8,1,54,1,53,0"', THIRD, "yaku Riichi 1, Tanyao 1, Aka"),
        ('"1,1,2,1,54,1,53,0"', '"1,1,2,1,54,1,53,1"', THIRD, "yaku Riichi 1, Ippatsu 1, Ura"),
        ('ten="50,6400,0"', 'paoWho="1" ten="50,6400,0"', THIRD, "the liability of seat 1"),
        ('seed="2,1,0', 'seed="2,2,0', THIRD, "honba 2, but the rules give 1"),
        ('seed="2,1,0', 'seed="2,1,1', THIRD, "sticks 1, but the rules give 0"),
        ('owari="334,13.0', 'owari="344,13.0', None, "points [34400, 36000, 32000, -1400], but"),
        ('owari="334,13.0', 'owari="334,14.0', None, "results [14, 46, -8, -51], but"),
        ('owari="334,13.0', 'owari="334,99.5', None, "results [100, 46, -8, -51], but"),
    ],
)
def test_a_false_score_in_xml_is_a_finding(old, new, label, claim):
    (finding,) = findings(edited(public("xml")[MATCH], old, new))
    where = f"{label}: " if label else ""
    assert finding.startswith(f"wrong_scores: {where}the record claims {claim}")


@pytest.mark.parametrize(
    ("old", "new", "claim"),
    [
        ("30符4飜3900点∀", "30符5飜3900点∀", "han 5, but the rules give 4"),
        ("30符4飜3900点∀", "40符4飜3900点∀", "fu 40, but the rules give 30"),
        ("30符4飜3900点∀", "30符4飜4000点∀", "points 12000, but the rules give 11700"),
        ("断幺九", "平和", "yaku Pinfu 1, Dora 1, Aka Dora 2, but the rules give Tanyao 1,"),
        ("11700", "12700", "payments [-3900, 12700, -3900, -3900], but"),
    ],
)
def test_a_false_score_in_json_is_a_finding(old, new, claim):
    (finding,) = findings(edited(public("json-cases")["ranked_game"], old, new))
    assert finding.startswith(f"wrong_scores: hand 2 (East 2): the record claims {claim}")


def test_a_raised_payment_for_a_draw_in_mjai_is_a_finding():
    (text,) = public("mjai").values()
    before, _, after = text.rpartition("[1000,1000,-3000,1000]")
    (finding,) = findings(f"{before}[2000,1000,-4000,1000]{after}")
    assert finding.startswith("wrong_scores: hand 11 (South 3): the record claims payments [2000,")


def test_results_in_tenths_are_compared_once_rounded():
    text = edited(public("xml")[MATCH], "13.0,360,46.0,320,-8.0,-14,-51.0", "%s")
    assert findings(text.replace("%s", "13.4,360,46.0,320,-8.0,-14,-51.4")) == []
    (finding,) = findings(text.replace("%s", "14.4,360,45.0,320,-8.0,-14,-51.4"))
    assert "the record claims results [14, 45, -8, -51]" in finding


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (r'(<AGARI[^>]* m=")\d+', r"\g<1>1", "its win lists a meld that seat"),
        (r'<REACH who="\d" step="1" ?/>', r"\g<0>\g<0>", "declares riichi twice"),
    ],
)
def test_a_false_meld_or_a_second_declaration_contradicts_the_record(old, new, problem):
    (finding,) = findings(re.sub(old, new, public("xml")["pao-tsumo"], count=1))
    assert finding.startswith("wrong_events: ")
    assert problem in finding
