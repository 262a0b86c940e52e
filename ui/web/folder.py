"""Writing a site into a folder without harm to anything else that is there."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...events.errors import BadInput
from ...events.store import explained

MANIFEST = ".moonledger-site"
_OPENING = "Moonledger wrote these files. It replaces or removes them, and no others."
_NAME = re.compile(r"(\w+/)?[\w-]+\.\w+")


class Written(NamedTuple):
    files: int
    changed: int
    removed: int


def replace_site(folder: Path, files: Iterable[tuple[str, bytes]], log: Path | None) -> Written:
    """No page changes until all are drafted. One that is the same as before is left alone."""
    with explained(folder, "write"):
        ours = _claim(folder, log)
        with TemporaryDirectory(prefix=".draft-", dir=folder) as drafts:
            names, changed = set[str](), list[str]()
            for name, content in files:
                names.add(name)
                if _is_new(folder / name, content, name in ours):
                    Path(drafts, str(len(changed))).write_bytes(content)
                    changed.append(name)
            for subfolder in _subfolders(folder, ours | names):
                subfolder.mkdir(exist_ok=True)
            _list(folder, ours | names, drafts)  # From here on, a crash leaves no file unlisted.
            for count, name in enumerate(changed):
                Path(drafts, str(count)).replace(folder / name)
            for name in ours - names:
                (folder / name).unlink(missing_ok=True)
            for subfolder in _subfolders(folder, ours - names):
                with suppress(OSError):  # It goes only if it is empty.
                    subfolder.rmdir()
            _list(folder, names, drafts)
    return Written(len(names), len(changed), len(ours - names))


def _claim(folder: Path, log: Path | None) -> set[str]:
    """The files that an earlier run wrote. An empty or missing folder becomes a site's."""
    if folder.exists() and not folder.is_dir():
        raise BadInput("This is not a folder.", "Name a new or empty one.", str(folder))
    folder.mkdir(parents=True, exist_ok=True)
    manifest = folder / MANIFEST
    if not any(folder.iterdir()):
        manifest.write_text(_OPENING, encoding="utf-8")
    listed = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    if listed[:1] != [_OPENING]:
        cause = "This folder holds other things, and `publish` did not make it."
        raise BadInput(cause, "Name a new or empty one.", str(folder))
    ours = set(filter(_NAME.fullmatch, listed[1:]))
    if log and log.resolve().is_relative_to(folder.resolve()):
        ours.discard(log.resolve().relative_to(folder.resolve()).as_posix())
    return ours


def _is_new(path: Path, content: bytes, ours: bool) -> bool:
    if not os.path.lexists(path):
        return True
    if not ours or not path.is_file():
        cause = "The site needs this name, but `publish` did not write what is there."
        raise BadInput(cause, "Move it away.", str(path))
    return path.read_bytes() != content


def _subfolders(folder: Path, names: set[str]) -> list[Path]:
    found = [folder / each for each in {name.rpartition("/")[0] for name in names} if each]
    if link := next(filter(Path.is_symlink, found), None):
        cause = "This is a link to somewhere else, where `publish` will not write."
        raise BadInput(cause, "Move it away.", str(link))
    return found


def _list(folder: Path, names: set[str], drafts: str) -> None:
    draft = Path(drafts, MANIFEST)
    draft.write_bytes("\n".join([_OPENING, *sorted(names), ""]).encode())
    draft.replace(folder / MANIFEST)
