"""A user's bots are found by name, file or class, and given a seed if they take one."""

from collections import Counter
from functools import partial

import pytest

import paipu
from tests.arena import rivals


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ([], "1 to 16 bots"),
        (["wise"], "no bot 'wise'"),
        (["rule@5"], "takes no effort"),
        (["search@many"], "whole number"),
        (["search@0"], "effort"),
        (["nowhere:Bot"], "No module named 'nowhere'"),
        (["tests.arena.rivals:Missing"], "Missing"),
        (["collections:Counter"], "choose"),
        ([Counter], "choose"),
        (["mybot.py"], "name its class too"),
        (["nowhere.py:Bot"], "there is no file .*nowhere.py$"),
        ([lambda view, legal: legal[0]], r"is made from \(view, legal\)"),
        ([rivals.First()], "a name, module:Class or a class"),
    ],
)
def test_a_bot_that_cannot_be_found_is_refused_before_any_game(tmp_path, bots, message):
    with pytest.raises(paipu.PaipuError, match=message):
        paipu.compare("duel", bots, log=tmp_path / "arena.paipu")
    assert not any(tmp_path.iterdir())


def test_two_versions_of_one_file_play_each_other(tmp_path):
    for version, move in (("old", "0"), ("new", "-1")):
        (tmp_path / version).mkdir()
        source = f"class Bot:\n    def choose(self, view, legal): return legal[{move}]\n"
        (tmp_path / version / "bot.py").write_text(source)
    old, new = [f"{tmp_path / version / 'bot.py'}:Bot" for version in ("old", "new")]
    assert paipu.compare("duel", [old, new], games=4, seed=1, jobs=2).of(new).win_rate.mean == 1


def test_the_seed_goes_only_where_a_seed_is_wanted():
    made = {}

    class Deep(rivals.First):
        def __init__(self, depth=3):
            made["deep"] = depth

    class Both(rivals.First):
        def __init__(self, depth=3, seed=None):
            made["both"] = depth, seed

    class Named(rivals.First):
        def __init__(self, *, seed):
            made["named"] = seed

    class Unnamed(rivals.First):
        def __init__(self, luck):
            made["unnamed"] = luck

    for bot in (Deep, Both, Named, Unnamed):
        assert not paipu.compare("duel", [bot], games=1, seed=1).forfeits
    seed = made["unnamed"]
    assert seed > 3 and made == {"deep": 3, "both": (3, seed), "named": seed, "unnamed": seed}
    paipu.compare("duel", [partial(Both, seed=5)], games=1, seed=1)
    assert made["both"] == (3, 5)
