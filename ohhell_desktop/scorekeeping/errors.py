"""Why the keeper cannot do something that the rules would allow."""

from enum import Enum, auto

from ohhell_desktop.errors import AppError


class KeepingReason(Enum):
    """Every reason for a `KeepingError`."""

    LOCKED = auto()
    NOBODY_CHOSEN = auto()
    BIDS_HIDDEN = auto()
    DEPENDS_ON_HIDDEN_BIDS = auto()
    ANOTHER_GAME = auto()
    NOT_A_TIME = auto()
    # A night at several tables
    AT_TABLE = auto()
    AT_ANOTHER_TABLE = auto()
    ROUND_BEGUN = auto()
    # Keeping score from other devices
    MOVED_ON = auto()
    BID_BY_PHONE = auto()
    TRICKS_BY_PHONE = auto()
    ASKED_TOO_SOON = auto()
    NAME_ASKED_FOR = auto()
    NOT_PAIRED = auto()
    DROPPED = auto()
    NOT_OUR_ADDRESS = auto()
    CANNOT_LISTEN = auto()
    NOT_SHARED = auto()


class KeepingError(AppError):
    """Something that the rules would allow, but that cannot be done now or from this device."""

    why: KeepingReason
