import sys
from importlib import import_module
from pathlib import Path

from docs.pictures.studio import open_studio

AREAS = sorted(
    path.stem for path in Path(__file__).parent.glob("[a-z]*.py") if "\ndef take(" in path.read_text("utf-8")
)

if unknown := set(sys.argv[1:]) - set(AREAS):
    sys.exit(f"there are no pictures of {', '.join(sorted(unknown))}; the areas are {', '.join(AREAS)}")
with open_studio() as studio:
    for area in sys.argv[1:] or AREAS:
        import_module(f"docs.pictures.{area}").take(studio)
