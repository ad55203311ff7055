"""`_headers`, which Netlify and Cloudflare Pages read."""

import re
from urllib.parse import quote

from puzzlepress.compile.bundles import Files, digest
from puzzlepress.compile.feed import FEED

_HASH = f"[0-9a-f]{{{len(digest(b''))}}}"
# A folder below the top (where a game may have any name), or a file, named for its content.
_HASHED = re.compile(rf"(.+/{_HASH}/)|.*\.{_HASH}\.\w+$")
_MOST_RULES = 100  # on Cloudflare Pages


def compile_headers(files: Files) -> Files:
    """Both hosts revalidate all else by default. Rules must not overlap: their values add up."""
    rules = {"*": "X-Content-Type-Options: nosniff"}
    if FEED in files:
        rules[FEED] = "Content-Type: application/atom+xml; charset=utf-8"
    hashed = filter(None, map(_HASHED.match, files))
    for path in sorted({found[0] for found in hashed})[: _MOST_RULES - len(rules)]:
        pattern = quote(path) + ("*" if path.endswith("/") else "")
        rules[pattern] = "Cache-Control: public, max-age=31536000, immutable"
    return {"_headers": "".join(f"/{path}\n  {line}\n" for path, line in rules.items()).encode()}
