// What Dou Dizhu gives the page of a table or a replay.

import { board } from "./board.js";
import dealer from "./dealer.js";
import { result } from "./result.js";
import { reword } from "./wording.js";

/** @type {import("../../ui/keys.js").Shortcut[]} */
const keys = [
  [
    ["1", "2", "3"],
    ["Bid", "叫分"],
  ],
  [
    ["C", "R"],
    ["Call; rob", "叫地主；抢地主"],
  ],
  [
    ["2", "4"],
    ["Double; double ×4", "加倍；超级加倍"],
  ],
  [["S"], ["Show your hand", "明牌"]],
  [
    ["←", "→"],
    ["Move along your hand", "在手牌间移动"],
  ],
  [["Space"], ["Raise or lower a card", "选中或放回一张牌"]],
  [["Enter"], ["Play the raised cards", "打出选中的牌"]],
  [
    ["1–9", "Esc"],
    ["Pick what wild cards stand for; go back", "选择癞子的牌型；返回"],
  ],
  [["P"], ["Pass, or decline", "不要、不叫、不抢、不加倍"]],
  [["H"], ["Hint; again for another play", "提示；再按换一种出法"]],
];

/** @type {import("../../games/contract.js").Play} */
export default { board, result, dealer, keys, reword, stageClass: "ddz-stage" };
