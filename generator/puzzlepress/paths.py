"""Where the package's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries these folders inside the package; a clone keeps them at its root.
_ROOT = _PACKAGE if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent.parent

SCHEMAS = _ROOT / "schemas"
TEMPLATE = _ROOT / "site_template"
CODEC = [_PACKAGE / "lexicon" / name for name in ("codec.py", "rangecoder.py")]
