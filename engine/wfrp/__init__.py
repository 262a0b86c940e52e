from ..systems import System

SYSTEM = System(name="wfrp", title="wfrp", actions=())
