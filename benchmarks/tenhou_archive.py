"""The rate and peak memory of an audit of many Tenhou matches: python -m benchmarks.tenhou_archive

They are the public matches over and over, each time with another first player. Linux only.
"""

import shutil
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.games.riichi.importers.records import CUT_SHORT, public
from tests.support import run_python

# Not ru_maxrss, which a child inherits from the process that started it.
MEASURE = """
import pathlib, sys, time, paipu
began = time.process_time()
report = paipu.audit(sys.argv[1])
assert report.deals == {"source_seeded": int(sys.argv[2])}, report
status = pathlib.Path("/proc/self/status").read_text()
print(time.process_time() - began, status.split("VmHWM:")[1].split()[0])
"""


def measure(count):
    matches = [text for name, text in public("xml").items() if name != CUT_SHORT]
    with TemporaryDirectory() as work:
        (folder := Path(work, "folder")).mkdir()
        for number, text in enumerate(islice(cycle(matches), count)):
            renamed = text.replace(' n0="', f' n0="{number}')
            (folder / f"{number}.xml").write_text(renamed, "utf-8")
        for source in (Path(shutil.make_archive(f"{work}/archive", "gztar", folder)), folder):
            seconds, peak = map(float, run_python("-c", MEASURE, source, count).split())
            rate = f"{count / seconds:.0f} a CPU second"
            print(f"{count:,} matches, {source.name}: {rate}, peak {peak / 1024:.1f} MiB")


if __name__ == "__main__":
    measure(1_000)
    measure(10_000)
