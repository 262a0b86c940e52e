"""The generator `sha256-v1`: from a seed to keys, and from a key and an address to dice."""

import os
from functools import lru_cache
from hashlib import sha256
from struct import Struct

WORDS = 1 << 32
SHORTEST_SEED = 16
"""In characters. Players could find a shorter one by testing guesses against a commitment."""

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

    __slots__ = ("_address", "_key", "_used", "_words")

    def __init__(self, key: str, address: str) -> None:
        self._key, self._address = key, address
        self._words = _eight_words(sha256(f"{key}/{address}/0".encode()).digest())
        self._used = 0

    def roll(self, count: int, sides: int) -> list[int]:
        fair = WORDS - WORDS % sides  # Words from here up would favour the low faces.
        faces, words, used = [], self._words, self._used
        while count:
            if used == len(words):
                block = sha256(f"{self._key}/{self._address}/{used // 8}".encode()).digest()
                self._words = words = words + _eight_words(block)
            if (word := words[used]) < fair:
                faces.append(word % sides + 1)
                count -= 1
            used += 1
        self._used = used
        return faces
