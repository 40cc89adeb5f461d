"""Redraws the chart and tables of docs/performance.md: python -m benchmarks.chart PASS.json..."""

import json
import math
import re
import sys
from html import escape
from pathlib import Path
from typing import NamedTuple

from benchmarks.rows import ARRAYS, ENGINES, OTHERS, OWN, Row

DOCS = Path(__file__).resolve().parent.parent / "docs"
LEFT, DECADE, LINE, TOP = 400, 180, 24, 44  # pixels
LOWEST, HIGHEST = -1, 2  # powers of ten
AHEAD, BEHIND, INK = "#2e7d5b", "#b5482f", "#222"


class Figure(NamedTuple):
    row: Row
    ours: float  # seconds for each unit
    theirs: float

    @property
    def ratio(self):
        return self.theirs / self.ours


def figures_of(rows, results):
    """A benchmark may give its own `seconds` for each unit, or how many `actions` a round has."""
    by_name = {result["name"]: result for result in results["benchmarks"]}
    if missing := {name for row in rows for name in (row.ours, row.theirs)} - set(by_name):
        sys.exit(f"the page is left as it was, since these did not run: {', '.join(missing)}")

    def seconds(name, row, key="seconds"):
        extra, least = by_name[name]["extra_info"], by_name[name]["stats"]["min"]
        return extra.get(key) or extra.get("seconds") or least / extra.get("actions", row.count)

    return [Figure(r, seconds(r.ours, r), seconds(r.theirs, r, "rival seconds")) for r in rows]


def fastest(rows, passes):
    """Each side at its best, in whichever pass that was."""
    by_row = zip(*[figures_of(rows, results) for results in passes], strict=True)
    return [
        Figure(row, min(each.ours for each in figures), min(each.theirs for each in figures))
        for row, figures in zip(rows, by_row, strict=True)
    ]


def short(number):
    """Three digits, rounded down, so that a near miss never reads as a hit."""
    scale = 10 ** (2 - math.floor(math.log10(number)))
    return f"{math.floor(number * scale + 1e-9) / scale:,g}"


def duration(seconds):
    unit, size = next(
        pair for pair in (("ms", 1e-3), ("µs", 1e-6), ("ns", 0)) if seconds >= pair[1]
    )
    return f"{short(seconds / (size or 1e-9))} {unit}"


def verdict(figure):
    target = figure.row.target
    if target is None:
        return ""
    wanted = f"1/{1 / target:g}" if (1 / target).is_integer() and target < 1 else f"{target:g}×"
    return wanted if figure.ratio >= target else f"{wanted}, **missed**"


def table(figures):
    lines = ["| work | paipu | beside | its time | speed | aim |", "|---|--:|---|--:|--:|---|"]
    for figure in figures:
        row, ours = figure.row, duration(figure.ours)
        cells = row.work, f"{ours}/{row.unit}", row.rival, duration(figure.theirs)
        lines.append(f"| {' | '.join(cells)} | {short(figure.ratio)}× | {verdict(figure)} |")
    return "\n".join(lines)


def across(ratio):
    return round(LEFT + DECADE * (math.log10(ratio) - LOWEST), 1)


def text(x, y, words, anchor="start"):
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'


def bar(figure, y):
    row, even, end = figure.row, across(1), across(figure.ratio)
    colour = AHEAD if figure.ratio >= 1 else BEHIND
    yield text(LEFT - 12, y + 13, f"{row.work} · {row.rival}", "end")
    size = f'width="{abs(end - even):.1f}" height="16"'
    yield f'<rect x="{min(even, end)}" y="{y}" {size} fill="{colour}"/>'
    label = short(figure.ratio) + "×"
    if row.target is not None:
        yield f'<path d="M{across(row.target)} {y - 2}v20" stroke="{INK}" stroke-width="2"/>'
        end = max(end, across(row.target))
        label += "" if figure.ratio >= row.target else " (aim missed)"
    yield text(max(end, even) + 6, y + 13, label)


def chart(figures):
    width, bottom = across(10**HIGHEST) + 30, TOP + LINE * len(figures)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {bottom + 28}" '
        f'font-family="sans-serif" font-size="13" fill="{INK}">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        text(across(1), 22, "paipu's speed as a multiple of the rival's; | is the aim", "middle"),
    ]
    for ratio in (10.0**power for power in range(LOWEST, HIGHEST + 1)):
        parts.append(f'<path d="M{across(ratio)} {TOP - 8}V{bottom}" stroke="#ccc"/>')
        parts.append(text(across(ratio), bottom + 18, f"{ratio:,g}×", "middle"))
    for place, figure in enumerate(figures):
        parts += bar(figure, TOP + LINE * place)
    return "\n".join([*parts, "</svg>\n"])


def main(paths):
    passes = [json.loads(Path(path).read_text(encoding="utf-8")) for path in paths]
    engines, own = fastest(ENGINES, passes), fastest(OWN, passes)
    machine = passes[0]["machine_info"]
    python = f"{machine['python_implementation']} {machine['python_version']}"
    sections = {
        "machine": f"{machine['cpu']['brand_raw']}, {machine['system']}, {python}.",
        "engines": table(engines),
        "arrays": table(fastest(ARRAYS, passes)),
        "own": table(own),
    }
    page = (DOCS / "performance.md").read_text(encoding="utf-8")
    for name, section in sections.items():
        between = rf"(?s)(?<=<!-- {name} -->\n).*?(?=\n<!-- end -->)"
        page = re.sub(between, section, page)
        print(f"\n{section}")
    print(f"\n{table(fastest(OTHERS, passes))}")
    (DOCS / "performance.md").write_text(page, encoding="utf-8")
    (DOCS / "pictures" / "performance.svg").write_text(chart(engines), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
