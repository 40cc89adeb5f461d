"""An operator's key, from a live server's receipts to the seal of its store."""

import json

from tests.cli.running import paipu_command
from tests.server.serving import UNRATIONED, Server, accepted


def play_out(server, table, nonce=b"secret"):
    """What seat 0 keeps, saved as the browser saves it."""
    ann = server.sit(table, "Ann", nonce)
    others = [server.sit(table, name) for name in ("Bo", "Cy")]
    receipts = [ann.view()["receipt"]]
    accepted(ann.post("/nonce", nonce=nonce.hex()))
    while not (seen := ann.view())["over"]:
        receipts.append(seen["receipt"])
        for client in (ann, *others):
            if (view := client.view())["legal"]:
                client.act(view["legal"][-1], view["turn"])
    return {"seat": 0, "nonce": nonce.hex(), "receipts": [*receipts, seen["receipt"]]}


def test_signed_receipts_verify_a_deal_and_a_running_store_can_be_sealed(location, tmp_path):
    key, saved = tmp_path / "key", tmp_path / "receipts.json"
    signing = "--key", key, "--seal", tmp_path / "seal"
    paipu_command("seal", "--new-key", key)

    def audit(*more):
        return paipu_command("audit", location, *signing, *more, "--json").json

    with Server(location, "--key", str(key), **UNRATIONED) as server:
        slow, quick = server.create(), server.create()
        saved.write_text(json.dumps(play_out(server, quick)))
        assert paipu_command("seal", location, *signing, "--json").json["games"] == 1
        report = audit("--receipt", saved)
        assert report["ok"] and report["deals"] == {"verified": 1}
        assert report["receipts"][0]["signed"] and report["receipts"][0]["whole"]

        # It was opened first, so it now stands before the sealed game, and that is no forgery.
        play_out(server, slow)
        assert [(f["code"], f["game"]) for f in audit()["findings"]] == [("unsealed", slow)]
        assert paipu_command("seal", location, *signing, "--json").json["games"] == 2
        assert audit()["ok"]
