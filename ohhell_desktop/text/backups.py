"""Words for what a restore has done."""

from ohhell_desktop.scorekeeping.library.recovery import RestoreResult

from .i18n import tr, trn


def restore_report(restored: RestoreResult) -> str:
    games, lost, merged, faces_lost = restored
    said = [trn("{n} game was brought back.", "{n} games were brought back.", games)]
    if not games and not lost:
        said = [tr("The backup is restored. All of its games were here already.")]
    if merged:
        both = trn(
            "{n} had been changed here too: Undo in that game goes to the other version.",
            "{n} had been changed here too: Undo in those games goes to the other version.",
            merged,
        )
        said.append(both)
    if lost:
        said.append(trn("{n} could not be read.", "{n} could not be read.", lost))
    if faces_lost:
        said.append(tr("Some players’ colours and faces could not be read."))
    return " ".join(said)
