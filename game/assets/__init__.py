"""Where the files that ship with the game are."""

import sys
from pathlib import Path

# A frozen build has no `__file__` to go by; its data lies beside the program.
PACKAGE_FOLDER = Path(sys.executable).parent / "game" if getattr(sys, "frozen", False) else Path(__file__).parents[1]
ASSETS = PACKAGE_FOLDER / "assets"
STOCK_FOLDER = PACKAGE_FOLDER / "content" / "stock"
