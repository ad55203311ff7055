"""Packs the running Puzzlepress as a wheel, with no network and no build tools."""

import io
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import Distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from puzzlepress.paths import SCHEMAS, TEMPLATE

_TAG = "py3-none-any"


def package_files() -> dict[str, Path]:
    """By their path in an installed package."""
    package = Path(__file__).parent.parent
    return {
        name.as_posix(): path
        for folder, root in ((package, package), *((f, f.parent) for f in (SCHEMAS, TEMPLATE)))
        for path in folder.rglob("*")
        for name in [path.relative_to(root)]
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def make_wheel(installed: Distribution) -> tuple[str, bytes]:
    stem = f"puzzlepress-{installed.version}"
    info = f"{stem}.dist-info"
    paths = package_files()
    files = {f"puzzlepress/{name}": paths[name].read_bytes() for name in sorted(paths)}
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {_TAG}\n".encode()
    record = [f"{name},sha256={_sum(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)  # which has a fixed date, so the same code gives the same bytes
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED, compresslevel=3)
    return f"{stem}-{_TAG}.whl", packed.getvalue()


def _sum(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
