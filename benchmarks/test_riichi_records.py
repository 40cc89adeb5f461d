"""An audit of mjai text, beside riichienv stepping through the same file."""

import pytest

import paipu

# More than any cache of parsed setups holds, so that no round is spared work by the one before.
MATCHES = 80


@pytest.fixture(scope="module")
def mjai(tmp_path_factory):
    """riichienv's own matches, in which most hands are won."""
    pytest.importorskip("riichienv")
    from tests.games.riichi.importers.oracle import played_match

    path = tmp_path_factory.mktemp("mjai") / "matches.jsonl"
    path.write_text("".join(played_match(seed, "south")[0] for seed in range(MATCHES)), "utf-8")
    return path


def step_through(path):
    import riichienv

    for hand in riichienv.MjaiReplay.from_jsonl(str(path), rule="tenhou").take_kyokus():
        for _ in hand.steps():
            pass


@pytest.mark.parametrize("engine", ["paipu", "riichienv"])
def test_mjai_audit(benchmark, engine, mjai):
    benchmark.group = "riichi, audit of mjai text"
    if engine == "paipu":
        assert benchmark(paipu.audit, mjai).games == MATCHES
    else:
        benchmark(step_through, mjai)
    benchmark.extra_info["actions"] = mjai.read_text("utf-8").count("start_kyoku")
