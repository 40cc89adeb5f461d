"""A `Host` with no web framework: Dou Dizhu against two bots, for anyone with netcat.

python socket_server.py 7000        and then        nc localhost 7000
"""

import asyncio
import sys
from contextlib import suppress
from functools import partial

from paipu.server import Host, Refusal


async def play(host, reader, writer):
    def tell(text):
        writer.write(f"{text}\n".encode())

    table = (await host.create("doudizhu", listed=False)).id
    token = (await host.sit(table, "you")).token
    for _ in range(2):
        await host.add_bot(table)

    async def take_turn(update):
        tell("Hand: " + " ".join(update.view["hand"]))
        while True:
            tell("Moves: " + ", ".join(update.legal))
            if not (typed := await reader.readline()):
                raise ConnectionError
            try:
                return await host.act(table, token, typed.decode(errors="replace"), update.turn)
            except Refusal as refusal:
                tell(refusal)

    with suppress(ConnectionError, ValueError), await host.subscribe(table, token) as feed:
        async for message in feed:
            if message.type == "update":
                for line in filter(None, message.lines):
                    tell(line)
                if message.over:
                    break
                if message.legal:
                    await take_turn(message)
    await host.leave(table, token)
    writer.close()


async def main(port):
    async with Host("paipu.db") as host:
        server = await asyncio.start_server(partial(play, host), "127.0.0.1", port)
        print("Listening on port", server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 7000))
