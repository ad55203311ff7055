"""The base of the values that hold content."""

from msgspec import Struct


class Record(Struct, eq=False):
    """It is equal only to itself, and its text shows nothing: a template can print a site."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
