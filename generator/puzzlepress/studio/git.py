"""Runs the editor's own git, so that it can neither ask a question nor hang."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

TIMEOUT = 60

_SETTINGS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS_REQUIRE": "never",
    "GIT_EDITOR": ":",
    "GIT_OPTIONAL_LOCKS": "0",
    "LC_ALL": "C",
}
_ELSEWHERE = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class GitError(Exception):
    """The argument is what git said."""


@dataclass(frozen=True)
class Git:
    folder: Path
    environment: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, *args: str | Path, paths: Iterable[str] = ()) -> str:
        """`paths` go to git's input, each ended by a NUL."""
        inherited = {name: value for name, value in os.environ.items() if name not in _ELSEWHERE}
        with subprocess.Popen(
            ["git", *args],
            cwd=self.folder,
            env={**inherited, **_SETTINGS, **self.environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # Without a terminal, ssh and gpg fail where they would have asked.
            start_new_session=True,
        ) as process:
            try:
                given = os.fsencode("".join(f"{path}\0" for path in paths))
                output, errors = process.communicate(given, TIMEOUT)
            except subprocess.TimeoutExpired:
                _end(process)
                raise GitError(f"git gave no answer in {TIMEOUT} seconds") from None
        if process.returncode:
            raise GitError((errors + output).decode(errors="replace").strip())
        return os.fsdecode(output).removesuffix("\n")

    def names(self, command: str, *args: str | Path) -> list[str]:
        return list(filter(None, self(command, "-z", *args).split("\0")))

    def ask(self, *args: str | Path) -> str | None:
        """None where git's answer is no."""
        with suppress(GitError):
            return self(*args)
        return None

    def having(self, **environment: str) -> "Git":
        return Git(self.folder, {**self.environment, **environment})


def _end(process: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32":
        # The whole group, for ssh and hooks; gently first, so that git removes its lock files.
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, signal.SIGTERM)
            process.wait(2)
    process.kill()
