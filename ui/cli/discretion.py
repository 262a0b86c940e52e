"""Under `--players`, a command that writes must not give a secret away by failing.

Reports need none of this: they read the players' view, and so cannot speak of a secret.
"""

import re

from ...events.errors import BadInput, MoonledgerError, Refused
from ...projections.state import State
from .output import WITHHELD, exit_status


def discreet(error: MoonledgerError, state: State) -> MoonledgerError:
    """The error itself, or a bare one if it speaks of a secret entry or thing."""
    names = (re.escape(thing.name) for thing in state.things.values() if thing.secret)
    secrets = "|".join([r"\d+s\d+", *names])
    if not re.search(rf"(?<!\w)({secrets})(?!\w)", str(error), re.I):
        return error
    return (Refused if exit_status(error) == 1 else BadInput)("Nothing was written.", WITHHELD)
