import doctest
import re
import shlex

import pytest

from tests.cli.running import paipu_command
from tests.support import ROOT

# The auditor's own tests run that page, whose commands follow a program.
PAGES = [
    page.name
    for page in sorted(ROOT.glob("docs/*.md"))
    if "```console" in page.read_text(encoding="utf-8") and page.name != "auditing.md"
]


@pytest.mark.parametrize("name", PAGES)
def test_the_manuals_commands_print_what_it_shows(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / name).read_text(encoding="utf-8")
    examples = re.findall(r"^\$ paipu (.*)\n((?:[^$`].*\n)*)", page, re.MULTILINE)
    assert examples
    matches = doctest.OutputChecker().check_output
    for command, shown in examples:
        outcome = paipu_command(*shlex.split(command, comments=True))
        assert outcome.status == 0, command
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert matches(shown or "...", outcome.out, flags), outcome.out


@pytest.mark.parametrize("option", ["--json", "--lang", "--rule", "--live", "--seed"])
def test_the_manual_says_which_commands_take_a_shared_option(option):
    surface = (ROOT / "tests/surface/surface.txt").read_text(encoding="utf-8")
    commands = dict(re.findall(r"^paipu (\w+) \((.*)\)$", surface, re.MULTILINE))
    page = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    cell = re.findall(rf"^\| `{option}\b.* \| (.*) \|$", page, re.MULTILINE)[0]
    named = set(re.findall(r"`(\w+)`", cell))
    said = commands.keys() - named if cell.startswith("all but") else named
    assert said == {name for name, options in commands.items() if f"{option}=" in options}
