"""`paipu seal`: makes a key, or signs the list of a log's games with one."""

import os
from pathlib import Path
from typing import Any

import click

from paipu._errors import PaipuError
from paipu._words import counted
from paipu.cli.exit_codes import FAILED, FINE
from paipu.cli.options import shared
from paipu.cli.options.sources import Sources, seal_of, seal_option
from paipu.cli.options.value_types import PATH
from paipu.cli.terminal import console
from paipu.core.model.json_data import to_data
from paipu.formats.files import files_under
from paipu.log.stores.locations import store_location


@click.command
@click.argument(
    "files", nargs=-1, metavar="[FILE...]", help="Logs, servers' stores, or folders of them."
)
@click.option("--key", type=PATH, metavar="KEY", help="The private key to sign with.")
@click.option(
    "--new-key", type=PATH, metavar="KEY", help="Make KEY, to keep, and KEY.pub, to publish."
)
@seal_option
@shared.json
def seal(
    files: tuple[str, ...],
    key: Path | None,
    new_key: Path | None,
    seal_path: Path | None,
    as_json: bool,
) -> int:
    """Sign the games of each log so far, so that any later change to them shows."""
    from paipu.auditor.proofs.keys import PrivateKey, write_new_keys
    from paipu.auditor.proofs.sealing import seal_log, seal_store

    if new_key is not None and not files and key is None and seal_path is None:
        public = write_new_keys(new_key)
        if as_json:
            console.show_json({"key": str(new_key), "public_key": str(public)})
        else:
            console.line(f"Made {new_key}, to keep secret, and {public}, to publish.")
        return FINE
    if new_key is not None or not files or key is None:
        raise PaipuError("make a key with paipu seal --new-key KEY; then paipu seal FILE --key KEY")
    logs = list(dict.fromkeys(log for file in files for log in _logs_at(file)))
    if seal_path is not None and len(logs) > 1:
        raise PaipuError("--seal names the seal of one log or store")
    signer, made = PrivateKey(key), list[dict[str, Any]]()
    for log in logs:
        try:
            name, path = seal_of(log, seal_path)
            with console.progress("Sealing") as progress:
                sources = Sources([log], path, live=True)
                if stores := sources.stores():
                    sealed = seal_store(stores[0], name, signer, path, progress)
                else:
                    sealed = seal_log(sources.items(progress), name, signer, path)
        except PaipuError as error:
            if len(logs) == 1:
                raise
            console.warn(str(error))  # one bad log must not leave the others unsealed
            continue
        made.append({**to_data(sealed), "seal": str(path)})
        if not as_json:
            console.line(f"Sealed {counted(sealed.games, 'game')} of {name} in {path}.")
    ok = len(made) == len(logs)
    if as_json:
        console.show_json({"ok": ok, "games": sum(each["games"] for each in made), "seals": made})
    return FINE if ok else FAILED


def _logs_at(path: str) -> list[str]:
    if not os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises where permission is denied)
        return [path]
    logs = []
    for file in files_under(path):
        if isinstance(file, OSError):
            raise PaipuError(f"cannot read {file.filename}: {file.strerror}")
        if not file.name.startswith(".") and (file.suffix == ".paipu" or store_location(file)):
            logs.append(str(file))
    if not logs:
        raise PaipuError(f"{path} holds no .paipu file and no store to seal")
    return logs
