"""The generator `sha256-v1`: from a seed to keys, and from a key and an address to dice."""

import os
from functools import lru_cache
from hashlib import sha256
from struct import Struct

_eight_words = Struct(">8I").unpack


def new_seed() -> str:
    return os.urandom(16).hex()


@lru_cache(maxsize=64)
def key_of(seed: str, period: int, secret: bool = False) -> str:
    secrecy = "secret" if secret else "open"
    return sha256(f"moonledger/key/{period}/{secrecy}/{seed}".encode()).hexdigest()


def commitment_to(key: str) -> str:
    return sha256(key.encode()).hexdigest()


class Stream:
    """The dice at one address. Each is the same however many are rolled after it."""

    __slots__ = ("_block", "_place", "_words")

    def __init__(self, key: str, address: str) -> None:
        self._place = f"{key}/{address}/"
        self._block = 0
        self._words: tuple[int, ...] = ()

    def roll(self, count: int, sides: int) -> list[int]:
        fair = (1 << 32) - (1 << 32) % sides  # Words from here up would favour the low faces.
        faces: list[int] = []
        while missing := count - len(faces):
            if not (words := self._words):
                words = _eight_words(sha256(f"{self._place}{self._block}".encode()).digest())
                self._block += 1
            faces += [word % sides + 1 for word in words[:missing] if word < fair]
            self._words = words[missing:]
        return faces
