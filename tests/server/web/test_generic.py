"""The generic table says whose turn it is, by name."""

import pytest

from paipu.core.loading import registry
from tests.server.embedded import embedded
from tests.server.web.driving import against_bots, expect
from tests.testing.example_game import dice

pytestmark = pytest.mark.browser

TURNS = """async (scenes) => {
  const { board } = (await import("./web/generic/table.js")).default;
  const table = board({ redraw() {} });
  const players = ["Ann", "Bo", "Cy"].map((name) => ({ name }));
  return scenes.map(([view, legal]) => {
    table.show({ view, legal, labels: legal, seat: 0, players, lines: [], text: async () => "" });
    const drawn = table.draw();
    const words = drawn.querySelector(".generic-turn").textContent;
    return [words, drawn.querySelectorAll(".active").length];
  });
}"""


class NoBoard(dice.LiarsDice):
    def web(self):
        return None


def test_the_generic_table_says_whose_turn_it_is(tmp_path, visit):
    with registry.installed(NoBoard()), embedded(tmp_path / "db") as url:
        person = visit(url)
        scenes = [
            ({"turn": 1}, [], "Waiting for Bo", 1),
            ({"turn": 40, "to_act": [1, 2]}, [], "Waiting for Bo and Cy", 2),
            ({"to_act": [0, 2]}, ["pass"], "Your turn", 2),
            ({"turn": None}, [], "Waiting for the next move", 0),
            ("a view of text", [], "Waiting for the next move", 0),
            ({"turn": 1}, ["pass"], "Your turn", 1),  # so this `turn` is a count
            ({"turn": 2}, [], "Waiting for the next move", 0),
        ]
        assert person.page.evaluate(TURNS, scenes) == [list(each[2:]) for each in scenes]

        turn, text = person.find(".generic-turn"), person.find(".generic pre")
        against_bots(person, "liars_dice")
        expect(turn).to_have_text("Your turn")
        me, bot = person.find(".generic .plate .name").all_inner_texts()
        expect(text).to_contain_text(f"turn: {me}")
        person.play()
        expect(turn).to_be_hidden()
        person.press("Replay")
        expect(turn).to_have_text(f"Waiting for {me}")
        person.press("Next move")
        expect(person.find(".plate.active .name")).to_have_text(bot)
        person.page.close()
