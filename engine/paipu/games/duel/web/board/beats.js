// Cuts a move's events into beats: the moments that are shown one after another.

/**
 * `cause` is the spell, trigger or power that the events come from.
 * @typedef {{events: any[], cause: any, ms: number}} Beat
 */

const MOST_BEATS = 24;
const CAUSES = ["spell_cast", "triggered", "power_used"];
// A fight or a power is one beat, whatever it does, until it sets off a trigger.
const WHOLE = ["attacked", "power_used"];
const ALONE = ["spell_cast", "triggered", "picked", "summoned", "conjured", "burned", ...WHOLE];

/** How long each kind of event is left on screen. Any other takes no time. @type {Record<string, number>} */
const MS = {
  spell_cast: 700,
  triggered: 500,
  picked: 400,
  summoned: 350,
  conjured: 350,
  attacked: 600,
  power_used: 600,
  damaged: 650,
  shield_broke: 650,
  fatigued: 650,
  healed: 600,
  buffed: 600,
  keyword_given: 550,
  frozen: 450,
  silenced: 600,
  destroyed: 600,
  died: 1000,
  burned: 900,
  drew: 300,
};

/** @param {any} event */
const kindOf = ({ type }) => (type === "shield_broke" ? "damaged" : type);

/** One effect on many targets is one beat, and the deaths that follow end it.
 * @param {any[]} shown the beat's events that take time @param {any} event */
function opensBeat(shown, event) {
  const [first] = shown;
  if (!first) return false;
  if (event.type === "turn_began" || ALONE.includes(event.type)) return true;
  if (!MS[event.type] || event.type === "died" || WHOLE.includes(first.type)) return false;
  if (kindOf(event) !== kindOf(first) || shown.at(-1).type === "died") return true;
  return shown.some(({ seat, place }) => seat === event.seat && place === event.place);
}

/** @param {any[]} events @returns {Beat} */
export function oneBeat(events) {
  const turn = events.findLastIndex(({ type }) => type === "turn_began");
  const cause = events.slice(turn + 1).find(({ type }) => CAUSES.includes(type));
  return { events, cause, ms: events.reduce((ms, { type }) => Math.max(ms, MS[type] ?? 0), 0) };
}

/** The start of a long chain is shown in full, and the rest of it in a few large steps.
 * @param {Beat[]} beats */
function shortened(beats) {
  if (beats.length <= MOST_BEATS) return beats;
  const kept = beats.slice(0, MOST_BEATS / 2);
  const size = Math.ceil((beats.length - kept.length) / (MOST_BEATS / 2));
  for (let at = MOST_BEATS / 2; at < beats.length; at += size)
    kept.push(oneBeat(beats.slice(at, at + size).flatMap(({ events }) => events)));
  return kept;
}

/** @param {any[]} events @returns {Beat[]} at least one */
export function beatsOf(events) {
  /** @type {any[][]} */
  const groups = [[]];
  let shown = [];
  for (const event of events) {
    if (opensBeat(shown, event)) (groups.push([]), (shown = []));
    groups[groups.length - 1].push(event);
    if (MS[event.type]) shown.push(event);
  }
  const beats = groups.map(oneBeat);
  beats.forEach((beat, at) => {
    if (!beat.events.some(({ type }) => type === "turn_began")) beat.cause ??= beats[at - 1]?.cause;
  });
  return shortened(beats);
}
