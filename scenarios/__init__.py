"""Driving a campaign from a script. Start at `run`, or at `simulate` for many seeds."""

from .library import bundled, load
from .runner import Failure, Run, run
from .script import Scenario, Strategy, act
from .simulation import Simulation, simulate

__all__ = [
    "Failure",
    "Run",
    "Scenario",
    "Simulation",
    "Strategy",
    "act",
    "bundled",
    "load",
    "run",
    "simulate",
]
