"""The words of the Rots."""

from .. import Wording
from ..pools import pool_working
from .sheets import sheet, summary
from .story import tell

WORDING = Wording(tell, pool_working, sheet, summary)
