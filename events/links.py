"""The hash chain. Each line ends with SHA-256 of the link before it and its own bytes so far."""

import re
from hashlib import sha256
from operator import add, itemgetter

OPENING = b',"link":"'
MORE = b',"more":true'

BODY = slice(None, -len(OPENING) - 64 - len(b'"}'))
LINK = slice(-66, -2)
ENDING = re.compile(rb',"link":"[0-9a-f]{64}"\}')

_body, _link, _ending = map(itemgetter, (slice(-76), slice(-67, -3), slice(-76, None)))
"""The parts of a line that still has its line feed."""
_hex = type(sha256()).hexdigest


def link_of(before: bytes, body: bytes) -> bytes:
    return sha256(before + body).hexdigest().encode()


def seal(before: bytes, json: bytes, more: bool = False) -> bytes:
    """A JSON object as a line of the chain, without its line end."""
    return _close(before, json[:-1] + MORE if more else json[:-1])


def holds(before: bytes, line: bytes) -> bool:
    return line == _close(before, line[BODY])


def all_hold(before: bytes, lines: list[bytes]) -> bool:
    """`holds` for a run of ended lines. Replay hashes every line, so C does the looping."""
    hashes = map(sha256, map(add, [before, *map(_link, lines)], map(_body, lines)))
    endings = '"}\n,"link":"'.join(map(_hex, hashes)).encode()
    return b"".join(map(_ending, lines)) == b',"link":"%b"}\n' % endings


def says_more(line: bytes) -> bool:
    return line[BODY].endswith(MORE)


def unsealed(line: bytes) -> bytes:
    """The JSON object that was sealed."""
    return line[BODY].removesuffix(MORE) + b"}"


def _close(before: bytes, body: bytes) -> bytes:
    return b'%b,"link":"%b"}' % (body, link_of(before, body))
