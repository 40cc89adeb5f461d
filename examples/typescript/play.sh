#!/bin/sh
# Generates types from a server's schema, checks the client against them, and plays a game there.
#   ./play.sh http://127.0.0.1:8000
set -eu
cd "$(dirname "$0")"
server=${1:?give the address of a server, such as http://127.0.0.1:8000}
server=${server%/}
tool() {
    npx --yes --prefer-offline --package openapi-typescript@7.13.0 --package typescript@5.9.3 "$@"
}

# Without the flag, a field that has a default would be required in a request.
tool openapi-typescript "$server/api/openapi.json" --default-non-nullable=false --output schema.d.ts
tool tsc --strict
# Node 20 has WebSocket behind a flag; from 22 on it needs none.
flag=$(node --print 'typeof WebSocket === "undefined" ? "--experimental-websocket" : ""')
node $flag out/play.js "$server"
