"""The engine: it rolls, refuses and chooses. Start at `Campaign`."""

from ..events.errors import BadInput, MoonledgerError, Refused, Unconfirmed
from .campaign import Campaign, Outcome
from .view import View

__all__ = ["BadInput", "Campaign", "MoonledgerError", "Outcome", "Refused", "Unconfirmed", "View"]
