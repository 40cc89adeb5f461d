"""Finds what does not fit on a table of tiles."""

from tests.server.web.scenes import HIDDEN

SCREENS = [(320, 568), (844, 340), (1100, 700)]  # the smallest for each layout
TOTALS, VIEWER = 26, 136  # the height that each takes from the stage

# Words that are cut off, leave the stage, or lie over the rivers or the hand.
SPILT = """() => {
  const box = (each) => each.getBoundingClientRect();
  const stage = box(document.querySelector(".stage"));
  const tiles = [...document.querySelectorAll(".mj-square, .mj-hand")].map(box);
  const words = ".mj-advice, .mj-waits, .mj-call, .mj-wall, .ri-counters, .mj .detail";
  return [...document.querySelectorAll(words)].filter((each) => {
    const { left, top, right, bottom, width } = box(each);
    const over = (other) => left < other.right - 1 && right > other.left + 1
      && top < other.bottom - 1 && bottom > other.top + 1;
    return width > 0 && (each.scrollWidth > each.clientWidth + 1 || tiles.some(over)
      || left < stage.left || right > stage.right || top < stage.top || bottom > stage.bottom);
  }).map((each) => each.className);
}"""

OUTSIDE_ITS_FELT = """(felt) => [...felt.querySelectorAll(".tile")].filter((tile) => {
  const [inner, outer] = [tile, felt].map((each) => each.getBoundingClientRect());
  return inner.left < outer.left || inner.right > outer.right;
}).length"""

FAULTS = f"""() => {{
  const faults = (taken) => {{
    document.querySelector(".top").style.paddingBottom = `${{taken}}px`;
    return [...({HIDDEN})(), ...({SPILT})()];
  }};
  const live = faults({TOTALS});
  document.querySelector(".actions").replaceChildren();
  return {{ live, viewer: faults({VIEWER}) }};
}}"""
