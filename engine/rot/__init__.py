from ..systems import System

SYSTEM = System(name="rot", title="rot", actions=())
