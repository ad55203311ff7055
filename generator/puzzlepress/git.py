"""Runs the user's own git."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from puzzlepress.diagnostics import RefusalError

TIMEOUT = 60

_NO_QUESTIONS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS_REQUIRE": "never",
    "GIT_EDITOR": ":",
    "GIT_OPTIONAL_LOCKS": "0",
    "LC_ALL": "C",
}
_ELSEWHERE = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class GitError(RefusalError):
    def __init__(self, command: str | Path, said: str) -> None:
        # A remote's address may hold a password.
        self.said = re.sub(r"//[^/\s]*@", "//", said.strip())
        help = "run this in a clone whose `origin` can be read and written"
        super().__init__(f"git {command} failed: {' '.join(self.said.split())}", help)


class Git(Struct, frozen=True):
    folder: Path
    environment: Mapping[str, str] = {}
    # Nobody watches a server's terminal, so there git may neither ask a question nor hang.
    detached: bool = False

    def __call__(self, *args: str | Path, input: bytes = b"") -> str:
        return os.fsdecode(self.raw(*args, input=input)).removesuffix("\n")

    def raw(self, *args: str | Path, input: bytes = b"") -> bytes:
        inherited = dict(os.environ)
        if self.detached:
            inherited = {k: v for k, v in inherited.items() if k not in _ELSEWHERE} | _NO_QUESTIONS
        with subprocess.Popen(
            ["git", "-C", self.folder, *args],
            env={**inherited, **self.environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # Without a terminal, ssh and gpg fail where they would have asked.
            start_new_session=self.detached,
        ) as process:
            try:
                output, errors = process.communicate(input, TIMEOUT if self.detached else None)
            except subprocess.TimeoutExpired:
                _end(process)
                raise GitError(args[0], f"git gave no answer in {TIMEOUT} seconds") from None
        if process.returncode:
            raise GitError(args[0], (errors + output).decode(errors="replace"))
        return output

    def names(self, command: str, *args: str | Path) -> list[str]:
        return list(filter(None, self(command, "-z", *args).split("\0")))

    def ask(self, *args: str | Path) -> str | None:
        """None where git's answer is no."""
        with suppress(GitError):
            return self(*args)
        return None

    def at(self, folder: Path) -> "Git":
        return replace(self, folder=folder)

    def having(self, **environment: str) -> "Git":
        return replace(self, environment={**self.environment, **environment})

    def as_program(self) -> "Git":
        """For commits that are no person's, and so need no name to be set up."""
        who = {"NAME": "Puzzlepress", "EMAIL": "puzzlepress@noreply.invalid"}
        roles = ("AUTHOR", "COMMITTER")
        return self.having(**{f"GIT_{role}_{part}": who[part] for role in roles for part in who})


def _end(process: subprocess.Popen[bytes]) -> None:
    """Its children too, such as ssh and hooks, which would keep its pipes open."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
    else:
        # Gently first, so that git removes its lock files.
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, signal.SIGTERM)
            process.wait(2)
    process.kill()
