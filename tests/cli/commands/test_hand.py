from tests.cli.running import paipu_command, refusal


def test_a_hand_lists_its_plays_by_kind():
    lines = paipu_command("hand", "doudizhu", "3", "3，3", "4").out.splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "3334 (trio with solo) holds 5 plays.",
        "solo 3 4",
        "pair 33",
        "trio 333",
        "trio with solo 3334",
    ]


def test_over_keeps_the_plays_that_beat_it():
    found = paipu_command("hand", "doudizhu", "3355王炸", "--over", "44", "--json").json
    assert found["plays"] == [{"play": "55", "kind": "pair"}, {"play": "BR", "kind": "rocket"}]
    assert "holds no play over 22" in paipu_command("hand", "doudizhu", "33", "--over", "22").out


def test_the_variant_decides_what_is_a_play():
    shuttle = ["hand", "doudizhu", "33334444", "--json"]
    assert paipu_command(*shuttle).json["kind"] is None
    assert paipu_command(*shuttle, "--rule", "variant=botzone").json["kind"] == "space shuttle"


def test_a_bad_hand_is_refused_with_the_reason(sealed):
    assert "give the cards of a hand" in refusal("hand", "doudizhu")
    assert "at most 20 cards" in refusal("hand", "doudizhu", "333344445555666677778")
    assert "一副牌没有这么多 3" in refusal("hand", "doudizhu", "33333", "--lang", "zh")
    assert "'34' is no play" in refusal("hand", "doudizhu", "55", "--over", "34")
    assert "nothing to say" in refusal("hand", "sealed", "3")
