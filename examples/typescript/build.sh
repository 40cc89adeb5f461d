#!/bin/sh
# Generates types from a server's schema, and checks and compiles the client against them.
#   ./build.sh http://127.0.0.1:8000
#   node --experimental-websocket out/play.js http://127.0.0.1:8000    (no flag from Node 22 on)
set -eu
cd "$(dirname "$0")"
server=${1:?give the address of a server, such as http://127.0.0.1:8000}
export SCHEMA="${server%/}/api/openapi.json"

# Without its flag, openapi-typescript requires a request's fields that have defaults.
npx --yes --prefer-offline --package openapi-typescript@7.13.0 --package typescript@5.9.3 --call '
    openapi-typescript "$SCHEMA" --default-non-nullable=false --output schema.d.ts && tsc --strict
'
