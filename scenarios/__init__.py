"""Driving a campaign from a script. Start at `run`."""

from .library import bundled, load
from .runner import Failure, Run, run
from .script import Scenario

__all__ = ["Failure", "Run", "Scenario", "bundled", "load", "run"]
