"""What riichi's board does by itself after a while. The page's clock moves only when told to."""

import pytest

from tests.games.riichi.web.scenes import double_ron, let_pass, play, ready
from tests.server.web.scenes import NAMES, acted, seen, show

pytestmark = pytest.mark.browser

ON_AUTOPLAY = [{"name": name, "autoplay": True} for name in NAMES]


@pytest.fixture(scope="module")
def clock(reader):
    reader.find(".offer").first.wait_for()
    reader.page.clock.install(time=0)
    reader.page.clock.pause_at(3_600)
    return reader.page.clock


def in_riichi(drawn):
    return seen(let_pass(ready(f"5z 6z 6z 6z {drawn}", "riichi 5z", "6z", "6z", "6z")), 0)


def test_after_riichi_a_discard_is_made_for_the_player_unless_there_is_a_choice(reader, clock):
    show(reader, "riichi", in_riichi("7z"))
    clock.run_for(300)
    assert acted(reader) == []
    clock.run_for(1_000)
    assert acted(reader) == ["discard 7z"]
    for given in (in_riichi("4s"), in_riichi("7z") | {"players": ON_AUTOPLAY}):
        show(reader, "riichi", given)
        clock.run_for(2_000)
        assert acted(reader) == []


def test_a_result_outlasts_the_next_deal_only_for_those_who_were_not_waited_for(reader, clock):
    over, dealt = double_ron(), play(double_ron(), *["next"] * 4)
    result = reader.find(".ri-result")
    for seat, more, seconds in ((1, {}, 0), (None, {}, 9), (1, {"players": ON_AUTOPLAY}, 9)):
        show(reader, "riichi", seen(over, seat, **more), seen(dealt, seat, **more))
        clock.fast_forward(seconds * 1_000)
        assert result.count() == bool(seconds)
        clock.fast_forward(2_000)
        assert result.count() == 0
    reader.press("Last hand")
    assert "Double ron" in result.inner_text()
