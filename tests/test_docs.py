"""The manual's examples run, on public names alone, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest

import paipu
from tests.cli.running import paipu_command
from tests.support import ROOT, run_python
from tests.surface.python import MODULES, public_names

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    pattern = rf"^```{language}\n(.*?)^```"
    return re.findall(pattern, page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.mark.parametrize("page", pages_with("python"))
def test_a_pages_programs_run(page, tmp_path):
    program = tmp_path / "page.py"
    program.write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    run_python(program, cwd=tmp_path)


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_a_pages_sessions_print_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.DocTestRunner(optionflags=flags).run(test).failed == 0


@pytest.mark.parametrize("page", pages_with("sh"))
def test_commands_that_are_not_run_have_only_options_that_exist(page):
    for command in re.findall(r"^paipu (.*)", "".join(blocks(page, "sh")), re.MULTILINE):
        outcome = paipu_command(*shlex.split(command, comments=True), "--help")
        assert outcome.status == 0, (command, outcome.err)


@pytest.mark.parametrize("page", pages_with("paipu"))
def test_a_pages_typed_games_pass_an_audit(page, tmp_path):
    typed = blocks(page, "paipu")
    (tmp_path / "typed.txt").write_text("\n".join(typed), encoding="utf-8")
    report = paipu.audit(tmp_path / "typed.txt")
    assert (report.findings, report.games) == ((), len(typed))


def test_no_page_or_example_names_anything_private():
    public = {*MODULES, "paipu.games", "paipu.db", "paipu.__version__", "paipu.__all__"}
    public.add("paipu.series")  # a key of a game's meta
    public |= {f"{module}.{name}" for module, name, _ in public_names()}
    for file in [*PAGES, *ROOT.glob("examples/**/*.py")]:
        text = file.read_text(encoding="utf-8")
        named = re.findall(r"(?<![\w./-])paipu(?:\.\w+)+", text)
        for module, names in re.findall(r"from (paipu\S*) import (\([^)]*|.*)", text):
            named += [f"{module}.{name}" for name in re.findall(r"\w+", names)]
        for name in named:
            owner, _, last = name.rpartition(".")
            is_member = owner in public - {*MODULES, "paipu.games"} and not last.startswith("_")
            assert name in public or is_member, f"{file.name} names {name}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_both_readmes_list_every_page_in_one_order():
    english, chinese = (
        re.findall(r"^\| \[.*?\]\((.*?)\)", (ROOT / name).read_text(encoding="utf-8"), re.MULTILINE)
        for name in ("README.md", "README.zh.md")
    )
    assert english == chinese
    manual = [page for page in PAGES if not page.name.startswith("README")]
    assert sorted(ROOT / link for link in english) == manual
