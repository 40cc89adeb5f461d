"""`paipu serve`: a lobby of live tables."""

import io
import logging
import sys
from typing import Annotated

import msgspec
import typer

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.cli.terminal import console
from paipu.log.stores.urls import without_password
from paipu.server import Host, Limits

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


def serve(
    host: Annotated[
        str | None,
        typer.Option("--host", metavar="ADDRESS", help="Where to listen; by default 127.0.0.1."),
    ] = None,
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    store: Annotated[
        str,
        typer.Option(
            "--store",
            metavar="PATH_OR_URL",
            envvar="PAIPU_STORE",
            help="A SQLite file, or a postgresql:// URL.",
        ),
    ] = "paipu.db",
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve the local network, and show a QR code for phones.")
    ] = False,
    origin: Annotated[
        list[str] | None,
        typer.Option("--origin", metavar="URL", help="Let another site's pages connect."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option("--limit", metavar="KEY=VALUE", help="Change a limit; may be repeated."),
    ] = None,
    key: Annotated[
        str | None,
        typer.Option("--key", metavar="KEY", help="Sign players' receipts with this private key."),
    ] = None,
) -> None:
    """Run a lobby of live tables, for browsers and other clients."""
    from paipu.server import create_app
    from paipu.server.http import listen

    signer = None
    if key is not None:
        from paipu.auditor.proofs.keys import PrivateKey

        signer = PrivateKey(key).sign_receipt
    live = Host(store, limits=_limits(limit or []), signer=signer)
    app = create_app(host=live, origins=origin or ())
    address = host or ("0.0.0.0" if lan else "127.0.0.1")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)

    with listen.listen(address, port) as listener:

        def announce() -> None:
            names = _own_addresses() if address in _EVERY_ADDRESS else [address]
            urls = [_url(name, listener.getsockname()[1]) for name in names or ["127.0.0.1"]]
            console.line(f"Serving at {urls[0]} with games kept in {without_password(store)}")
            for url in urls[1:]:
                console.line(f"Also at {url}")
            if lan and names:
                _show_code(urls[0])
            elif lan:
                console.warn("this machine is on no network, so phones cannot reach it")
            console.line("Press Ctrl-C to stop. Games carry on at the next start.")
            sys.stdout.flush()

        listen.run(app, live, listener, announce)


def _limits(pairs: list[str]) -> Limits:
    given = {}
    for pair in pairs:
        key, _, value = pair.partition("=")
        key = key.strip().replace("-", "_")
        if key not in Limits.__struct_fields__:
            keys = ", ".join(Limits.__struct_fields__)
            raise PaipuError(f"there is no limit {quoted(key)}; the limits are: {keys}")
        given[key] = value.strip()
    try:
        return msgspec.convert(given, Limits, strict=False)
    except msgspec.ValidationError as error:
        raise PaipuError(f"bad --limit: {str(error).replace('`$.', '`')}") from None


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def _own_addresses() -> list[str]:
    """This machine's addresses on its networks, with those that home routers give out first."""
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def _show_code(url: str) -> None:
    import segno

    page = io.StringIO()
    segno.make_qr(url).terminal(page, compact=console.can_show("▀▄█"), border=2)
    sys.stdout.write(page.getvalue())
