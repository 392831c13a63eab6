"""The `ohhell backup` and `ohhell restore` commands."""

import os
from argparse import Namespace

from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import open_archive
from ohhell_desktop.scorekeeping.library.recovery import Recovery
from ohhell_desktop.storage.files import data_folder
from ohhell_desktop.storage.instance_lock import InstanceLock, StartRequest
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.backups import restore_report
from ohhell_desktop.text.i18n import tr

from .output import write


def back_up(options: Namespace) -> int:
    preferences = PreferenceFile(data_folder())
    with open_archive(data_folder()) as archive:
        run_job(Recovery(archive, Avatars(preferences)).back_up_to(options.file))
    write(tr("Saved as {path}", path=options.file) + "\n")
    if preferences.failure:
        # The games are saved, but the faces are in the file that could not be read.
        raise preferences.failure
    return 0


def restore(options: Namespace) -> int:
    preferences, lock = PreferenceFile(data_folder()), InstanceLock(data_folder())
    faces = preferences.values.looks
    with open_archive(data_folder()) as archive:
        recovery = Recovery(archive, Avatars(preferences))
        restored = run_job(recovery.restore_file(options.file))
    if preferences.values.looks != faces:
        preferences.save()
        # An open window would write its own faces over these, so it is given the file too.
        if lock.taken_by_another():
            lock.hand_over(StartRequest(file=os.fsencode(options.file.absolute())))
        lock.release()
    write(restore_report(restored) + "\n")
    return 1 if restored.unreadable or restored.faces_lost else 0
