import pytest
from rich.cells import cell_len

from paipu.cli.terminal import console

HEADINGS = ["bot", "role", "games", "wins", "95% interval", "score", "95% interval"]
ROWS = [
    ["random", "all", "1,200", "41.7%", "3.3%..93.7%", "-1.08", "-8.50..+6.33"],
    ["", "landlord", "400", "100.0%", "1.2%..100.0%", "+12.00", "-12.61..+21.27"],
]


@pytest.mark.parametrize("width", [32, 40, 60, 68, 69, 70, 80])
def test_no_figure_is_broken_to_fit_a_narrow_screen(width, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", str(width))
    console.show_figures(HEADINGS, ROWS, labels=2)
    out = capsys.readouterr().out
    assert {cell for row in ROWS for cell in row if cell} <= set(out.split())
    assert max(map(cell_len, out.splitlines())) <= width
    assert (len(out.splitlines()) == 3) == (width >= 69)
