"""Sets paipu up in `.venv`, then runs its demonstration, tests, checks or benchmarks.

Needs only Python 3.11 or later. Whatever follows the job's name is passed on to pytest.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
BENCHMARK_PASSES = 4
LONG_BENCHMARKS = (
    "server_load latency",
    "server_load memory",
    *(f"large_store {test}" for test in ("size", "lookups", "lobby", "crowd")),
    "scale",
    "scale --speed-up",
    "tenhou_archive",
    "detection",
    "caches",
)


def run(tool: str, *arguments: str, folder: Path = ROOT, **variables: str) -> None:
    print(f"\n$ {tool} {' '.join(arguments)}", flush=True)
    path = f"{TOOLS}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, **variables}
    if status := subprocess.call([TOOLS / tool, *arguments], cwd=folder, env=environment):
        sys.exit(status)


def pip_install(*requirements: str) -> None:
    # pip would compile in a folder that it throws away, and again for each new extra.
    run("python", "-m", "pip", "install", "--quiet", *requirements, PAIPU_SKIP_COMPILE="1")


def install(*extras: str) -> None:
    """Installs the checkout unless that is done already, and compiles whatever has changed."""
    if not (TOOLS / "pip").exists() and not (TOOLS / "pip.exe").exists():
        venv.create(VENV, with_pip=True)
    stamp = VENV / "paipu-installed"
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if not {recipe, *extras} <= set(stamp.read_text().split() if stamp.exists() else ()):
        print("Installing and compiling; the first time takes a few minutes.")
        pip_install("setuptools>=77", "Cython>=3.1")
        wanted = f".[{','.join(extras)}]" if extras else "."
        pip_install("--no-build-isolation", "--editable", wanted)
        stamp.write_text(" ".join([recipe, *extras]))
    run("python", "setup.py", "--quiet", "build_ext", "--inplace")


def install_peers() -> None:
    try:
        install("all", "dev", "peers")
    except SystemExit:
        print("The peer engines would not install here, so the tests that need them will skip.")
        install("all", "dev")


def demo(_: list[str]) -> None:
    install()
    run("paipu", "--version")
    with tempfile.TemporaryDirectory() as name:
        bulk = ("--games", "1000", "--seed", "7", "--bots", "rule,random,random")
        run("paipu", "simulate", "doudizhu", *bulk, "--log", "demo.paipu", folder=Path(name))
        run("paipu", "replay", "demo.paipu", "--game", "1", folder=Path(name))
        run("paipu", "audit", "demo.paipu", folder=Path(name))
    print(f"\nNow try: {os.path.relpath(TOOLS / 'paipu')} play doudizhu")


def test(arguments: list[str]) -> None:
    install_peers()
    run("pytest", "--numprocesses=auto", "--dist=worksteal", *arguments)


def check(_: list[str]) -> None:
    install_peers()
    run("ruff", "check", ".")
    run("ruff", "format", "--check", ".")
    run("cython-lint", "ext", "engine")
    run("mypy", "--strict")
    run("lint-imports")
    if npx := shutil.which("npx"):
        run(npx, "--yes", "--package", "typescript@5.9.3", "tsc", "--project", ".")
    elif os.environ.get("CI"):
        sys.exit("checking the browser client's types needs Node.js")
    else:
        print("Node.js is missing, so the browser client's types are not checked.")


def bench(arguments: list[str]) -> None:
    """With `--all`, also those that take an hour. With pytest's options, the docs are left be."""
    install_peers()
    if arguments not in ([], ["--all"]):
        run("pytest", "benchmarks", *arguments)
        return
    with tempfile.TemporaryDirectory() as folder:
        # A shared machine can be slow for a minute, which would fall on one side of a ratio.
        passes = [str(Path(folder, f"{number}.json")) for number in range(BENCHMARK_PASSES)]
        for results in passes:
            run("pytest", "benchmarks", "--benchmark-quiet", "--benchmark-json", results)
        run("python", "-m", "benchmarks.chart", *passes)
    if arguments:
        run("pytest", "benchmarks", "-s", "-m", "strength")
        for script in LONG_BENCHMARKS:
            run("python", "-m", *f"benchmarks.{script}".split())


JOBS = {job.__name__: job for job in (demo, test, check, bench)}

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("paipu needs Python 3.11 or later")
    if len(sys.argv) < 2 or sys.argv[1] not in JOBS:
        sys.exit(f"usage: python3 run.py {'|'.join(JOBS)} [pytest options]")
    JOBS[sys.argv[1]](sys.argv[2:])
