"""The hash chain. Each line ends with SHA-256 of the link before it and its own bytes so far."""

import re
from hashlib import sha256
from operator import add, itemgetter

OPENING = b',"link":"'
MORE = b',"more":true'

BODY = slice(None, -len(OPENING) - 64 - len(b'"}'))
LINK = slice(-66, -2)
ENDING = re.compile(rb',"link":"[0-9a-f]{64}"\}')

_body, _link, _ending = map(itemgetter, (BODY, LINK, slice(BODY.stop, None)))
_hex = type(sha256()).hexdigest


def link_of(before: bytes, body: bytes) -> bytes:
    return sha256(before + body).hexdigest().encode()


def seal(before: bytes, json: bytes, more: bool = False) -> bytes:
    """A JSON object as a line of the chain, without its line end."""
    return _close(before, json[:-1] + MORE if more else json[:-1])


def holds(before: bytes, line: bytes) -> bool:
    return line == _close(before, line[BODY])


def all_hold(before: bytes, lines: list[bytes]) -> bool:
    """`holds` for a run of lines. Replay spends a fifth of its time here, so C does the looping."""
    hashes = map(sha256, map(add, [before, *map(_link, lines)], map(_body, lines)))
    endings = '"},"link":"'.join(map(_hex, hashes)).encode()
    return b"".join(map(_ending, lines)) == b',"link":"%b"}' % endings


def says_more(line: bytes) -> bool:
    return line[BODY].endswith(MORE)


def unsealed(line: bytes) -> bytes:
    """The JSON object that was sealed."""
    return line[BODY].removesuffix(MORE) + b"}"


def _close(before: bytes, body: bytes) -> bytes:
    return b'%b,"link":"%b"}' % (body, sha256(before + body).hexdigest().encode())
