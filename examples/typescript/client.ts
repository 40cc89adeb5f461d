/** A client of a paipu server. Its routes, bodies and replies are typed by the server's schema. */

import type { components, paths } from "./schema.js";

export type Schemas = components["schemas"];

type Json<Message> = Message extends { content: { "application/json": infer Body } } ? Body : never;
type Reply<Operation> = Operation extends { responses: { 200: infer Ok } } ? Json<Ok> : never;
type Body<Operation> = Operation extends { requestBody: infer Sent } ? Json<Sent> : undefined;
type PathWith<Method extends string> = {
  [Path in keyof paths]: paths[Path] extends Record<Method, object> ? Path : never;
}[keyof paths];

export class Refusal extends Error {
  constructor(readonly reply: Schemas["Error"]) {
    super(`${reply.error}: ${reply.message}`);
  }
}

/** With a `table` it can use that table's routes, and with a `token` it acts for a seat there. */
export class Client {
  constructor(
    readonly server: string,
    readonly table = "",
    readonly token: string | null = null,
  ) {}

  get<Path extends PathWith<"get">>(path: Path): Promise<Reply<paths[Path]["get"]>> {
    return this.request("GET", path);
  }

  post<Path extends PathWith<"post">>(
    path: Path,
    body: Body<paths[Path]["post"]>,
  ): Promise<Reply<paths[Path]["post"]>> {
    return this.request("POST", path, body);
  }

  /** Opens the table's socket, and gives what the server sends until the caller stops reading. */
  async *messages(): AsyncGenerator<Schemas["TableMessage"]> {
    const socket = new WebSocket(this.url("/api/tables/{table}/ws").replace(/^http/, "ws"));
    const hello: Schemas["ClientMessage"] = { type: "hello", token: this.token };
    const queue: Schemas["TableMessage"][] = [];
    let ended = false;
    let wake = () => {};
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => {
      queue.push(JSON.parse(data));
      wake();
    };
    socket.onclose = socket.onerror = () => {
      ended = true;
      wake();
    };
    try {
      while (true) {
        const message = queue.shift();
        if (message) yield message;
        else if (ended) throw new Error("the socket closed");
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      socket.close();
    }
  }

  private async request<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    const headers = new Headers({ "Content-Type": "application/json" });
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    const response = await fetch(this.url(path), { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Refusal(await response.json());
    return response.json();
  }

  private url(path: string): string {
    return this.server + path.replace("{table}", this.table);
  }
}
