"""The words of the wolf-pack game."""

from collections.abc import Iterable, Sequence

from ....events.base import Event
from ....events.pack import Divined, Howled
from ...blocks import Block
from .. import Names, Wording
from .sheets import overview, sheet, summary
from .standings import standings
from .story import tell, working


def _chapter(events: Sequence[Event], name: Names) -> Iterable[Block]:
    from .chapter import by_topic  # Only a post needs it.

    return by_topic(events, name)


WORDING = Wording(
    tell,
    working,
    sheet,
    summary,
    overview,
    chapter=_chapter,
    opens_moon=(Howled, Divined),
    standings=standings,
)
