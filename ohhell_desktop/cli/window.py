"""The commands that open the window. What they are given is checked before it opens.

Only these load Qt, so they import the window late.
"""

import os
import sys
import time
from argparse import Namespace
from functools import partial

import msgspec
from msgspec.structs import replace

from ohhell_desktop.engine import SCORINGS, new_game
from ohhell_desktop.engine.ladder import LADDER_SHAPES
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.scorekeeping.library.archive import open_archive
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.files import data_folder, read_file
from ohhell_desktop.storage.instance_lock import StartRequest
from ohhell_desktop.text.i18n import tr

from .output import print_error, write


def rules_from(options: Namespace) -> Rules:
    """Make the rules that the options of `ohhell new` or `ohhell night` describe."""
    with open_archive(data_folder()) as archive:
        rules = archive.rule_set_named("standard" if options.rules is None else options.rules)
    ladder = rules.ladder
    if options.ladder in LADDER_SHAPES:
        ladder = replace(ladder, shape=options.ladder, typed="")
    elif options.ladder:
        ladder = replace(ladder, typed=options.ladder)
    if options.top is not None:
        ladder = replace(ladder, top=options.top, typed="")
    scoring = SCORINGS.get(options.scoring, rules.scoring)
    if options.formula is not None:
        scoring = replace(scoring, formula=options.formula.strip())
    if options.stake is not None:
        rules = replace(rules, stake=options.stake)
    if options.target:
        rules = replace(rules, end="target", target=options.target)
    return replace(
        rules,
        ladder=ladder,
        deck=replace(rules.deck, packs=options.decks or rules.deck.packs),
        scoring=scoring,
        hook=rules.hook and not options.no_hook,
    )


def _request(options: Namespace) -> StartRequest:
    if options.command == "new":
        return StartRequest(game=new_game(options.names, rules_from(options)), tv=options.tv)
    if options.file and not gamefile.is_backup(options.file):
        (read_file if gamefile.is_score_sheet(options.file) else gamefile.load)(options.file)
    path = options.file or options.open
    return StartRequest(file=os.fsencode(path.absolute()) if path else None, tv=options.tv)


def _tell_links(asked_at: float) -> None:
    from ohhell_desktop.remote.pairing import saved_after

    shared = saved_after(data_folder(), asked_at)
    keepers = [f"table {n} {shared.table_link(n)}\n" for n in range(1, shared.table_count + 1)]
    write(f"watch {shared.watch_link}\n" + ("".join(keepers) or f"keep {shared.keep_link}\n"))


def _has_screen() -> bool:
    """Whether there is a screen to open a window on. Without one, Qt aborts with a page of text."""
    signs = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    return sys.platform != "linux" or any(os.environ.get(sign) for sign in signs)


def run(options: Namespace) -> int:
    """Open the window or run the self-test, and return the exit status."""
    if options.command == "" and options.self_test:
        if not _has_screen():
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        from ohhell_desktop.ui.shell.self_test import self_test, silence_platform_warnings

        silence_platform_warnings()
        if failure := self_test():
            print_error(f"self-test failed: {failure}")
            return 1
        write("self-test passed\n")
        return 0
    if options.command == "night":
        from .night import plan_from, print_draw

        plan = plan_from(options, rules_from(options))
        if options.plan:
            return print_draw(plan)
        request = StartRequest(night=msgspec.json.encode(plan), tv=options.tv)
    else:
        request = _request(options)
    request = replace(request, share=options.share)
    if not _has_screen():
        print_error(tr("There is no screen for the window: DISPLAY is not set."))
        return 1
    from ohhell_desktop.ui.shell.app import run_window

    return run_window(data_folder(), request, partial(_tell_links, time.time()))
