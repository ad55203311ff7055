"""Says in an editor's words why git could not get or send their work."""

from collections.abc import Iterator
from contextlib import contextmanager

from puzzlepress.diagnostics import RefusalError
from puzzlepress.git import GitError
from puzzlepress.phrases import listing
from puzzlepress.studio.merging import ClashError

_SAFE = "Your work is still here, just as it was."
ASK = "Ask whoever looks after the site"
_SIGN_IN = (
    "The shared copy did not let you in.",
    f"{ASK} for access, or sign in by running `git push` once in a terminal.",
)
# What git says, and what that means.
_CAUSES = {
    ("who you are", "empty ident", "no email was given"): (
        "Git does not know your name yet.",
        'In a terminal, run `git config --global user.name "Your Name"`, and the same with '
        "`user.email` and your address.",
    ),
    ("Authentication", "could not read Username", "Permission", "Host key", "error: 403"): _SIGN_IN,
    ("fetch first", "non-fast-forward", "cannot lock ref"): (
        "Someone else sent changes at the same moment.",
        "Try again.",
    ),
    ("remote rejected",): (
        "The shared copy refused your changes.",
        f"It may accept only reviewed changes. {ASK}.",
    ),
    ("unable to access", "Could not read from remote", "gave no answer"): (
        "The shared copy could not be reached.",
        "See that you are online, and try again.",
    ),
    ("would be overwritten", "not uptodate"): (
        "The latest version would overwrite a file that has been changed on this computer.",
        f"{ASK}, and show them the details.",
    ),
}


class PublishingError(RefusalError):
    def __init__(
        self, message: str, help: str, details: str = "", *, may_give_way: bool = False
    ) -> None:
        super().__init__(message, f"{_SAFE} {help}")
        self.details, self.may_give_way = details, may_give_way


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except ClashError as clash:
        message = f"You and someone else have changed the same lines of {listing(clash.files)}."
        help = "Theirs is in the shared copy. You can take their lines, and then edit them."
        if clash.committed:
            help = f"{ASK} to merge the two with git."
        raise PublishingError(message, help, may_give_way=not clash.committed) from None
    except GitError as error:
        said = error.said
        known = (words for signs, words in _CAUSES.items() if any(sign in said for sign in signs))
        unknown = "Git could not do that.", f"{ASK}, and show them the details."
        raise PublishingError(*next(known, unknown), said) from None
