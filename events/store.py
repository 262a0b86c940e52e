"""Where a log's bytes are kept, and how they get there safely."""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cached_property
from io import BytesIO
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import TYPE_CHECKING, BinaryIO, Protocol

from .diagnostics import trace
from .errors import BadInput
from .log import Log

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_SECONDS = 30


class Store(Protocol):
    def read(self, *, strict: bool = True) -> AbstractContextManager[Log]: ...

    def locked(self) -> AbstractContextManager[object]: ...

    def stamp(self) -> object:
        """Something that differs whenever the bytes may have changed."""

    def append(self, end: int, lines: bytes) -> int:
        """Write after the acknowledged `end`, durably or not at all. Gives the new end."""


class MemoryStore:
    """A log that is never on disk, for scenarios and experiments."""

    def __init__(self, content: bytes) -> None:
        self._file = BytesIO(content)
        self._size = len(content)

    def read(self, *, strict: bool = True) -> AbstractContextManager[Log]:
        return nullcontext(Log(self._file, None, strict=strict))

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()

    def stamp(self) -> object:
        return self._size

    def append(self, end: int, lines: bytes) -> int:
        self._file.seek(end)
        self._size = end + self._file.write(lines)
        return self._size


class FileStore:
    """A log on disk. Every use opens the path afresh, because git may have swapped the file."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def read(self, *, strict: bool = True) -> Iterator[Log]:
        with open_plain(self._path) as file:
            yield Log(file, self._path, strict=strict)

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            self._lock.acquire()
        except TimeoutError:
            cause = f"Another writer has held the log for {LOCK_SECONDS} seconds."
            raise BadInput(cause, "Try again when it is done.", str(self._path)) from None
        except OSError as error:
            raise _failure(self._path, "lock", error) from None
        try:
            yield
        finally:
            self._lock.release()

    def stamp(self) -> object:
        with explained(self._path, "read"):
            stat = self._path.stat()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns

    def append(self, end: int, lines: bytes) -> int:
        with explained(self._path, "write"), self._path.open("r+b", buffering=0) as file:
            file.seek(end - 1)
            tail = file.readall()
            if torn := tail[1:]:
                self._set_aside(torn)
                file.truncate(end)
                file.seek(end)
            if not tail.startswith(b"\n"):
                lines = b"\n" + lines
            try:
                written = 0
                while written < len(lines):
                    written += file.write(lines[written:])
                _sync(file.fileno())
            except BaseException:
                file.truncate(end)
                raise
        trace("appended", bytes=len(lines))
        return end + len(lines)

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock

        # Resolved, so that writers who come by way of a symbolic link share the lock.
        return FileLock(beside(self._path.resolve(), "lock"), LOCK_SECONDS, poll_interval=0.005)

    def _set_aside(self, torn: bytes) -> None:
        names = (beside(self._path, f"torn-{n}") for n in count(1))
        create(next(name for name in names if not name.exists()), [torn])


def open_plain(path: Path) -> BinaryIO:
    """Open a file to read. A pipe is refused: it could wait for ever, and cannot be read twice."""
    with explained(path, "read"):
        if not S_ISREG(path.stat().st_mode):
            raise BadInput("This is not a plain file.", "Name the log's file.", str(path))
        return path.open("rb")


def beside(path: Path, ending: str) -> Path:
    return path.with_name(f"{path.name}.{ending}")


def must_be_new(path: Path) -> None:
    if os.path.lexists(path):
        raise BadInput("That file already exists.", "Choose another name.", str(path))


def create(path: Path, chunks: Iterable[bytes]) -> None:
    """Make a file that only its owner can read, whole or not at all, and never over another."""
    must_be_new(path)
    with explained(path, "create"), drafted(path) as draft:
        with draft.open("ab") as file:
            file.writelines(chunks)
            file.flush()
            _sync(file.fileno())
        try:
            path.hardlink_to(draft)
        except OSError:
            # Either someone got there first, or this is FAT or a share that has no hard links.
            must_be_new(path)
            draft.rename(path)
        if os.name == "posix":
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """An empty private file beside `path`, removed afterwards unless it was moved into place."""
    draft = beside(path, f"{os.urandom(6).hex()}.tmp")
    draft.touch(0o600, exist_ok=False)
    try:
        yield draft
    finally:
        with suppress(FileNotFoundError):
            draft.unlink()


@contextmanager
def explained(path: Path, verb: str) -> Iterator[None]:
    """Turn the operating system's refusal into one that names the file."""
    try:
        yield
    except OSError as error:
        raise _failure(path, verb, error) from None


def _failure(path: Path, verb: str, error: OSError) -> BadInput:
    missing = isinstance(error, FileNotFoundError | IsADirectoryError | NotADirectoryError)
    remedy = "Check the path." if missing else "Nothing was changed."
    return BadInput(f"Cannot {verb} this file: {error.strerror}.", remedy, str(path))


def _sync(descriptor: int) -> None:
    # On macOS fsync leaves the bytes in the drive's cache.
    if os.name == "posix":
        import fcntl

        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):
                fcntl.fcntl(descriptor, full_sync)
                return
    os.fsync(descriptor)
