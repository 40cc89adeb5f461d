// A server's refusal in the reader's language.

import { lang } from "./ui/words.js";

/** For a message that the server has in English alone. @type {Record<string, string>} */
const CHINESE = {
  bad_origin: "服务器不接受来自此网站的请求",
  invalid: "服务器不接受这个名字、规则或设置",
  not_found: "没有这个页面",
  not_installed: "本服务器没有安装这个游戏",
  too_many: "请求太多，请稍后再试",
  too_slow: "网络太慢，请重试",
};

/** @param {{error?: string, message: string}} refusal */
export function wordsOf({ error = "", message }) {
  // An application's policy words its own refusals.
  if (lang !== "zh" || error === "forbidden" || /\p{Script=Han}/u.test(message)) return message;
  return CHINESE[error] ?? "服务器拒绝了这个请求";
}
