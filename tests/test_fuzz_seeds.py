"""The fuzzer starts each of riichi's parsers from whole games, which it needs to get anywhere."""

import pytest

import paipu
from fuzz import seeds
from tests.games.riichi.importers.records import SAMPLES, SCORES, read


@pytest.mark.parametrize("reader", ["tenhou-xml", "tenhou-json", "mjai"])
def test_a_riichi_parser_starts_from_its_samples_and_our_exports(reader):
    assert reader in seeds.READERS
    games = [read(seed.decode())[0] for seed in seeds.seeds_for(reader, SAMPLES)]
    assert all(isinstance(game, paipu.Record) for game in games)
    scores = {game.scores for game in games}
    assert SCORES in scores
    assert (len(scores) > 1) == (reader != "tenhou-xml")  # which we do not write
