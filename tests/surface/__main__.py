"""Records additions to the public surface: `python -m tests.surface`. It records no break."""

import sys

from tests.surface.listing import PIN, pinned, present
from tests.surface.pins import breaks

if __name__ == "__main__":
    lines = present()
    if broken := list(breaks(pinned(), lines)):
        sys.exit("\n".join(["Not recorded, since programs would break:", *broken]))
    PIN.write_text("\n".join(lines) + "\n", encoding="utf-8")
