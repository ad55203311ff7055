"""Keeps answers from being read in a page's source or found by search. It is not secrecy."""

# A byte maps to a byte, so gzip does as well as on the plain text. scramble.ts is the inverse.
_TABLE = bytes((byte * 167 + 91) & 255 for byte in range(256))


def scramble(data: bytes) -> bytes:
    return data.translate(_TABLE)


def unscramble(data: bytes) -> bytes:
    return data.translate(bytes.maketrans(_TABLE, bytes(range(256))))
