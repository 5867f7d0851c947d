"""`casewright translate`: from a case to the translator's file beside it."""

from casewright.atomic import write_atomically
from casewright.edit.saving import save_together
from casewright.editions.update import Update, plan_update
from casewright.errors import CaseError, CasewrightError
from casewright.workflow.compilation import Compilation


def translate(case: Compilation, language: str, form: str | None = None) -> Update:
    if not case.loaded.sound:
        raise CaseError(case.diagnostics)
    update = plan_update(case.loaded, language, form)
    if update.content is None:
        return update
    if not update.file.resolve().is_relative_to(case.project.root):
        raise CasewrightError(f"{update.file.parent} is a link that leads out of the project.")
    try:
        if update.old and update.old[0] == update.file:
            save_together({update.file: (update.old[1], update.content)})
            return update
        write_atomically(update.file, update.content)
        if update.old:
            # With two files it would be unclear which one counts.
            update.old[0].rename(update.set_aside)
    except OSError as error:
        raise CasewrightError(f"Cannot write to {update.file}: {error.strerror}.") from None
    return update
