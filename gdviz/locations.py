"""Where the program's own files are."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """A wheel carries `resources` inside the package; in a checkout it lies beside it."""
    package = Path(__file__).parent
    inside = package / "resources"
    return (inside if inside.is_dir() else package.parent / "resources").joinpath(*parts)
