from tests.support import run_python

LOADED = """
import sys, paipu
from paipu.core.loading.registry import game_names
for name in game_names():
    paipu.simulate(name)
files = [module.__file__ for name, module in sys.modules.items() if name.startswith("paipu.")]
print(paipu.BACKEND, all(file.endswith(".py") for file in files))
"""

IMPORTED = """
import sys
before = set(sys.modules)
import paipu
names = {name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names
print(*sorted(name for name in names if "cython" not in name))
"""


def test_paipu_pure_makes_the_whole_package_pure():
    assert run_python("-c", LOADED, pure=True).split() == ["pure", "True"]


def test_importing_paipu_loads_only_msgpack_and_msgspec():
    assert set(run_python("-c", IMPORTED).split()) - {"typing_extensions"} == {
        "msgpack",
        "msgspec",
        "paipu",
    }
