"""The rules of the clock and the table."""

from ...events.base import Time
from ...projections import clock
from ..actions import ADJUSTMENT
from ..rules import rule
from ..shaping import TimeOfDay

PHASE = rule(
    "clock.phase",
    "The lunation has eight equal parts, the first centred on the new moon: new, crescent, half, "
    "gibbous, full, gibbous, half, crescent.",
)
NEW_MOON = PHASE.setting(
    "clock.new_moon", clock.MEAN_NEW_MOON, Time, "Any one new moon. Move it for a made-up sky."
)

MOON = rule(
    "clock.moon",
    "Moon 1 starts with the campaign. Each lasts 2,551,443 seconds: about 29 and a half days.",
)

NIGHT = rule("clock.night", "Night starts at sunset, and is over at sunrise.")
SUNSET = NIGHT.setting("clock.sunset", int(clock.SUNSET), TimeOfDay, "When night starts.")
SUNRISE = NIGHT.setting("clock.sunrise", int(clock.SUNRISE), TimeOfDay, "When night is over.")

SCENE = rule("clock.scene", "A scene goes on until the GM starts another, or the sun rises‡.")
SCENE.stand_in("ends_at_sunrise", True, bool, "Whether sunrise ends a scene.")

ROLL = rule("roll", "A plain roll adds up its dice and its constants.")

rule(ADJUSTMENT, "The GM may adjust an action's main roll by any amount, and it shows as such.")
