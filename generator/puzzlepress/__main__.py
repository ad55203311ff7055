"""The `puzzlepress` program."""

import gc
import io
import os
import sys


def main() -> None:
    # A run makes millions of objects and no garbage worth collecting; servers turn this back on.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Any console can then show any message; files and pipes always get UTF-8.
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    from puzzlepress.cli import program

    kept: list[object] = []
    try:
        program(prog_name=os.environ.get("PUZZLEPRESS_COMMAND", "puzzlepress"), obj=kept)
    except SystemExit as stop:
        if not kept:
            raise
        # See `keep_until_exit`. Everything that the command printed has been flushed.
        os._exit(int(stop.code or 0))


if __name__ == "__main__":
    main()
