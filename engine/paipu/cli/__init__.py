"""The `paipu` command."""

import gc
import sys
from typing import NoReturn


def main() -> NoReturn:
    try:
        # Modules make no garbage as they load, and looking for it is a tenth of a quick command.
        gc.disable()
        from paipu.cli.app import run

        gc.freeze()
        gc.enable()
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:  # while the modules were still loading
        sys.exit(130)
