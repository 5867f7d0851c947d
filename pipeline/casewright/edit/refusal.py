"""Why an edit was not made."""

from casewright.errors import CasewrightError


class EditRefused(CasewrightError):
    """The edits cannot be made without loss, so no file was changed. The message is for authors."""


class FileChanged(EditRefused):
    """A file is not what it was when the case was read."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} has changed since it was read, so nothing was saved. Try again.")
