"""The host as an ASGI app: routes, sockets and the browser's files."""
