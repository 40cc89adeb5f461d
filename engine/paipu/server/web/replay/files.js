// The files that this tab has been given, each known by its digest.

import { request } from "../api.js";
import { hex } from "../fair/bytes.js";
import { sha256 } from "../fair/sha256.js";
import { say } from "../ui/words.js";
import { auditOfUpload } from "./audits.js";

/** @typedef {import("./logs.js").Log & {name: string, query: {name: string, digest: string}}} FileLog */

const MOST_MEGABYTES = 4; // as in replay_uploads.py
const MOST_KEPT = 8;
const DIGEST_DIGITS = 32;

/** The server keeps no copy, so a file is sent again for each game in it. @type {Map<string, FileLog>} */
const kept = new Map();

/** @param {string | null} digest */
export const keptFile = (digest) => kept.get(digest ?? "");

/** @param {File} file @returns {Promise<FileLog>} */
export async function keepFile(file) {
  const { name } = file;
  if (file.size > MOST_MEGABYTES << 20)
    throw new Error(
      say(
        `${name} is larger than ${MOST_MEGABYTES} MB. Open it with paipu replay FILE --web.`,
        `${name} 超过 ${MOST_MEGABYTES} MB，请用 paipu replay FILE --web 打开。`,
      ),
    );
  // A copy, since the file on the disk may go on growing.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(say(`${name} can’t be read.`, `无法读取 ${name}。`));
  });
  const digest = hex(sha256(new Uint8Array(bytes))).slice(0, DIGEST_DIGITS);
  const body = new Blob([bytes]);
  /** @type {FileLog} */
  const log = {
    id: "file",
    query: { name, digest },
    name,
    game: (number) => request(`replay?game=${number}&name=${encodeURIComponent(name)}`, { body }),
    audit: kept.get(digest)?.audit ?? auditOfUpload(body),
  };
  kept.delete(digest);
  kept.set(digest, log);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return log;
}
