"""A binary range coder. `bitReader` in dictionary.ts is its mirror image."""

CERTAIN = 1 << 16


class BitWriter:
    def __init__(self) -> None:
        # Digits in base 256, which may overflow until `finish` carries them.
        self._digits = [0]
        self._range = 1

    def write(self, bit: bool, chance: int) -> None:
        """Add a bit whose chance of being set was `chance` in CERTAIN, and neither 0 nor all."""
        while self._range < 1 << 22:
            self._range <<= 8
            self._digits.append(0)
        split = (self._range >> 16) * chance
        if bit:
            self._range = split
        else:
            self._range -= split
            self._digits[-1] += split

    def finish(self) -> bytes:
        out = bytearray()
        carry = 0
        for digit in reversed(self._digits[1:]):
            carry, byte = divmod(carry + digit, 256)
            out.append(byte)
        return bytes(out[::-1])
