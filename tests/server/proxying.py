"""A real nginx on loopback, running `deploy/nginx.conf`."""

import shutil
import socket
import ssl
import subprocess
from contextlib import suppress

import httpx
import pytest

from tests.server.serving import PATIENCE, eventually, free_port
from tests.support import ROOT

# What a distribution's own nginx.conf would supply.
_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""
_CERTIFICATES = "/etc/letsencrypt/live/games.example.org"


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if found is None:
        pytest.skip(f"{name} is not installed")
    return found


class Nginx:
    def __init__(self, folder, upstream_port):
        nginx = program("nginx")
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = _self_signed(folder)
        site = (ROOT / "deploy" / "nginx.conf").read_text(encoding="utf-8")
        for shipped, here in {
            "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            # Files stand for the other ports, so that the machine needs no IPv6.
            "listen [::]:443": "listen unix:443-v6",
            "listen 80": "listen unix:80",
            "listen [::]:80": "listen unix:80-v6",
            _CERTIFICATES: str(folder),
        }.items():
            assert shipped in site
            site = site.replace(shipped, here)
        (folder / "site.conf").write_text(site, encoding="utf-8")
        (folder / "nginx.conf").write_text(_MAIN, encoding="utf-8")
        command = [nginx, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
        self._process = subprocess.Popen(command, cwd=folder)
        eventually(self._is_listening)

    def _is_listening(self):
        assert self._process.poll() is None, "nginx did not start"
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def client(self, address="127.0.0.1"):
        """One whose requests come from that address."""
        trust = ssl.create_default_context(cafile=self.certificate)
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        return httpx.Client(
            base_url=self.url, transport=transport, timeout=PATIENCE, trust_env=False
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.terminate()
        self._process.wait(PATIENCE)


def _self_signed(folder):
    command = (
        "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=paipu "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run([program("openssl"), *command.split()], cwd=folder, check=True)
    return folder / "fullchain.pem"
