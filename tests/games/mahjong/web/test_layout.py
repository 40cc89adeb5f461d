"""Mahjong's board at its most crowded fits small screens."""

import pytest

from tests.games.mahjong.web.scenes import crowded, four_kongs, show_result
from tests.server.web.scenes import seen, show
from tests.server.web.tile_tables import FAULTS, OUTSIDE_ITS_FELT, SCREENS

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_nothing_is_covered_or_cut_off(reader, width, height):
    reader.page.set_viewport_size({"width": width, "height": height})
    for name, given in crowded().items():
        show(reader, "mahjong", given)
        assert reader.page.evaluate(FAULTS) == {"live": [], "viewer": []}, name


def test_four_kongs_fit_the_result(reader):
    show_result(reader, seen(four_kongs(), 0))
    for width, height in (SCREENS[0], SCREENS[-1]):
        reader.page.set_viewport_size({"width": width, "height": height})
        assert reader.find(".mj-winning").evaluate(OUTSIDE_ITS_FELT) == 0
