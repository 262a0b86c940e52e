"""The words of the wolf-pack game."""

from .. import Wording
from .chapter import GATHERINGS, chapter
from .sheets import overview, sheet, summary
from .standings import standings
from .story import tell, working

WORDING = Wording(
    tell,
    working,
    sheet,
    summary,
    overview,
    chapter=chapter,
    opens_moon=GATHERINGS,
    standings=standings,
)
