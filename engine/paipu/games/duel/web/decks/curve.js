// A deck's cost curve: how many of its cards have each cost.

import { h, times } from "../../../ui/dom.js";
import { counted, say } from "../../../ui/words.js";

/** The last column also has all that cost more. */
export const COLUMNS = 8;

/** @param {import("../cards.js").Card} card */
export const columnOf = ({ cost }) => Math.min(cost, COLUMNS - 1);

/** @param {number} column */
export const costWords = (column) => (column === COLUMNS - 1 ? `${column}+` : String(column));

/** @param {import("./pool.js").Pool} pool @param {string[]} names */
export function curve(pool, names) {
  const columns = names.flatMap((name) => pool.byName.get(name) ?? []).map(columnOf);
  const counts = times(COLUMNS, (column) => columns.filter((each) => each === column).length);
  const most = Math.max(6, ...counts);
  const label = counts.map((count, at) =>
    say(`cost ${costWords(at)}: ${counted(count, "card")}`, `${costWords(at)} 费 ${count} 张`),
  );
  return h(
    "span.duel-curve",
    { role: "img", "aria-label": label.join(say(", ", "，")) },
    counts.map((count, at) =>
      h(
        "span",
        null,
        h("b", null, count || ""),
        h("i", { vars: { share: count / most } }),
        h("small", null, costWords(at)),
      ),
    ),
  );
}
