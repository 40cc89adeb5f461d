"""Asks a board, in a browser, for its words."""

_WORDED = """async ([game, names, given]) => {
  const { loadPlay } = await import("./web/games/loading.js");
  const { narratorOf, reworded } = await import("./web/games/wording.js");
  const play = await loadPlay(game);
  const narrate = narratorOf(play);
  return given.map(({ text, view, event }) => {
    const words = reworded(play, event ? narrate(event, text, names) : text, names, view);
    for (const card of words.querySelectorAll(".small-card"))
      card.replaceWith(`[${card.innerText}]`);
    return words.textContent;
  });
}"""

_UNWORDED = """async (game) => {
  const { installedGames } = await import("./web/api.js");
  const { loadListing } = await import("./web/games/loading.js");
  const { rules } = (await installedGames()).find(({ name }) => name === game);
  const words = (await loadListing(game)).rules;
  return Object.entries(rules.properties).flatMap(([key, schema]) =>
    (schema.anyOf ?? [schema]).flatMap((each) => each.enum ?? [schema.default])
      .filter((value) => !words[key]?.values.some(([worded]) => worded === value)));
}"""

_UNLISTED = """async (game) => {
  const { keys } = await (await import("./web/games/loading.js")).loadPlay(game);
  const listed = keys.flatMap(([names]) => names).map((name) => name.toLowerCase());
  return [...document.querySelectorAll(".stage [data-hotkey]")]
    .map(({ dataset }) => dataset.hotkey.toLowerCase().replace("escape", "esc"))
    .filter((key) => !listed.includes(key));
}"""


def worded(person, game, names, given):
    """Each `text`, given with its `event` or a `view`, as shown. Small cards are in brackets."""
    return person.page.evaluate(_WORDED, [game, names, given])


def unlisted_keys(person, game):
    """The keys that the board on screen answers to, and that its `keys` leave out."""
    return person.page.evaluate(_UNLISTED, game)


def unworded_options(person, game):
    return person.page.evaluate(_UNWORDED, game)
