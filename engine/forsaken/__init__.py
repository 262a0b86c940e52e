from ..systems import System

SYSTEM = System(name="forsaken", title="forsaken", actions=())
