from ..systems import System

SYSTEM = System(name="garou", title="garou", actions=())
