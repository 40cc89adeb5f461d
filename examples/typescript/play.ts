/** Plays Dou Dizhu against two bots: updates come by WebSocket, and moves go by HTTP. */

import { Client, Refusal } from "./client.js";

declare const process: { argv: string[] };

const server = process.argv[2].replace(/\/$/, "");
const { id } = await new Client(server).post("/api/tables", {
  game: "doudizhu",
  rules: { landlord: "random" },
  listed: false,
});
const visitor = new Client(server, id);
const { seat, token } = await visitor.post("/api/tables/{table}/seats", { name: "Ann" });
await visitor.post("/api/tables/{table}/seats", { bot: true });
await visitor.post("/api/tables/{table}/seats", { bot: true });

const me = new Client(server, id, token);
let answered: number | null = null;
for await (const message of me.messages()) {
  if (message.type === "error") throw new Refusal(message);
  if (message.type !== "update" || message.game !== "doudizhu" || message.seat !== seat) continue;

  // From here on, `view` and `events` have Dou Dizhu's own types.
  for (const event of message.events) {
    if (event.type === "dealt_to") console.log(`dealt ${event.hand.join(" ")}`);
    if (event.type === "played") console.log(`seat ${event.seat} plays ${event.cards.join(" ")}`);
  }
  if (message.over) {
    console.log(`table ${id}: landlord ${message.view.landlord}, scores ${message.scores}`);
    break;
  }
  if (message.legal.length && message.turn !== null && message.turn !== answered) {
    answered = message.turn;
    const { action, turn } = await me.get("/api/tables/{table}/hint");
    await me.post("/api/tables/{table}/actions", { action, turn });
  }
}
