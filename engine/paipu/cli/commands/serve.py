"""`paipu serve`: a lobby of live tables."""

import io
import logging
import sys

import click
import msgspec

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.cli.options.value_types import integer
from paipu.cli.terminal import console
from paipu.log.stores.urls import without_password
from paipu.server import Host, Limits

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


@click.command
@click.option("--host", metavar="ADDRESS", help="Where to listen; by default 127.0.0.1.")
@click.option("--port", type=integer, default=8000, metavar="N", help="0 takes any free port.")
@click.option(
    "--store",
    default="paipu.db",
    envvar="PAIPU_STORE",
    show_envvar=True,
    metavar="PATH_OR_URL",
    help="A SQLite file, or a postgresql:// URL.",
)
@click.option("--lan", is_flag=True, help="Serve the local network, and show a QR code for phones.")
@click.option("--origin", multiple=True, metavar="URL", help="Let another site's pages connect.")
@click.option(
    "--limit", multiple=True, metavar="KEY=VALUE", help="Change a limit; may be repeated."
)
@click.option("--key", metavar="KEY", help="Sign players' receipts with this private key.")
def serve(
    host: str | None,
    port: int,
    store: str,
    lan: bool,
    origin: tuple[str, ...],
    limit: tuple[str, ...],
    key: str | None,
) -> None:
    """Run a lobby of live tables, for browsers and other clients."""
    from paipu.server import create_app
    from paipu.server.http import listen

    if not 0 <= port <= 65535:
        raise PaipuError(f"--port is from 0 to 65535, not {port}")
    signer = None
    if key is not None:
        from paipu.auditor.proofs.keys import PrivateKey

        signer = PrivateKey(key).sign_receipt
    live = Host(store, limits=_limits(limit), signer=signer)
    app = create_app(host=live, origins=origin)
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


def _limits(pairs: tuple[str, ...]) -> Limits:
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
