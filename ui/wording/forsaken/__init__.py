"""The words of Werewolf: The Forsaken."""

from .. import Wording
from .rolls import working
from .sheets import sheet, summary
from .story import tell

WORDING = Wording(tell, working, sheet, summary)
