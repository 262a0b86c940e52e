"""The words of the wolf-pack game."""

from .. import Wording
from .sheets import overview, sheet, summary
from .story import tell, working

WORDING = Wording(tell, working, sheet, summary, overview)
