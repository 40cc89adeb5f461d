// How the table looks partway through a move. The server sends only the view at its end, so the
// ones between are made from the events. They are only ever drawn: the last beat has the real one.

/** @typedef {import("../../../games/contract.js").Scene} Scene */

/** @param {import("../cards.js").Card} card */
function arrival(card) {
  const { attack, health, keywords, effects } = card;
  const has = (/** @type {string} */ word) => keywords.includes(word);
  const states = { taunt: has("taunt"), shield: has("shield"), resting: !has("charge") };
  return { card, attack, health, damage: 0, keywords, effects, ...states };
}

/** @param {any} minion */
function silenced({ card, health }) {
  const left = Math.min(health, card.health);
  const lost = { keywords: [], effects: "", taunt: false, shield: false, frozen: false };
  return { ...lost, attack: card.attack, health: left, damage: card.health - left };
}

/** What changes in a hero or a minion. @param {any} who @param {any} event */
function changeOf(who, { type, amount, attack, health, keyword, crystals, card }) {
  switch (type) {
    case "damaged":
    case "fatigued":
    case "healed":
      return { health, damage: (who.damage ?? 0) + who.health - health };
    case "destroyed":
      return { health: 0, damage: who.damage + who.health };
    case "buffed":
      return { attack: who.attack + attack, health: who.health + health };
    case "keyword_given":
      return { keywords: [...who.keywords, keyword], [keyword]: true };
    case "shield_broke":
      return { shield: false };
    case "frozen":
      return { frozen: true, ready: false };
    case "silenced":
      return silenced(who);
    case "attacked":
      return { ready: false, resting: true };
    case "turn_began":
      return { crystals, full_crystals: crystals, power_used: false };
    case "crystals_gained":
      return { crystals: who.crystals + amount };
    case "power_used":
      return { crystals: who.crystals - who.power_cost, power_used: true };
    case "spell_cast":
      return { crystals: who.crystals - card.cost };
  }
}

/** @param {any} view @param {any[]} hand the hand of the event's seat @param {any} event */
function apply(view, hand, event) {
  const { type, seat, place, slot, card } = event;
  const [hero, board] = [view.heroes[seat], view.boards[seat]];
  const subject = place ? board[place - 1] : hero;
  if (subject) Object.assign(subject, changeOf(subject, event));
  if (slot) (hand.splice(slot - 1, 1), view.hand_sizes[seat]--);
  if (type === "summoned") hero.crystals -= card.cost;
  if (type === "summoned" || type === "conjured") board.splice(place - 1, 0, arrival(card));
  if (type === "died") board.splice(place - 1, 1);
  if (["died", "spell_cast", "burned", "discarded"].includes(type))
    view.graveyards[seat].push(card);
  if (type === "drew" || type === "burned") view.deck_sizes[seat]--;
  if (type === "drew") (card && hand.push(card), view.hand_sizes[seat]++);
  if (type === "turn_began") Object.assign(view, { turn: seat, turns: view.turns + 1 });
}

/** The scene once these events have happened, in which no move can be made.
 * @param {Scene} before @param {any[]} events @returns {Scene} */
export function sceneAfter(before, events) {
  const view = structuredClone(before.view);
  const views = before.views?.map((each, seat) =>
    seat === before.seat ? view : { ...each, hand: [...each.hand] },
  );
  for (const event of events) {
    const own = event.seat === before.seat ? view : views?.[event.seat];
    if (view.heroes[event.seat]) apply(view, own?.hand ?? [], event);
  }
  return { ...before, view, views: views ?? null, legal: [], labels: [], deadline: null };
}
