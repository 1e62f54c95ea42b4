"""Saving and opening .gradviz files. Opening only fills in numbers and text: nothing in a file is run."""

import base64
import codecs
from collections.abc import Iterator
from pathlib import Path

import msgspec

from gradviz.core.language import tr
from gradviz.core.problems import BadInput, Problem
from gradviz.files import scene_format as saved
from gradviz.files.atomic import write_atomically
from gradviz.files.deck_file import deck_document, saved_deck
from gradviz.files.document import Document
from gradviz.files.scene_parts import document_of, require, saved_scene, saved_subject, source_of

# A multiple of three, so that base64 pads only the last piece.
PIECE_BYTES = 3 * 2**16


def save(document: Document, path: Path) -> None:
    write_atomically(path, _pieces(document))


def load(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            # Whatever else has been given this name is refused before all of it is read.
            start = file.read(4096)
            return decode(start + file.read() if b"{" in start[:64] else start)
    except OSError as error:
        raise BadInput(Problem.UNREADABLE, reason=error.strerror) from error


def encode(document: Document) -> bytes:
    return b"".join(_pieces(document))


def decode(content: bytes) -> Document:
    heading = parsed(content, saved.Heading)
    if heading.version > saved.VERSION:
        raise BadInput(Problem.LATER_SCENE, version=heading.version)
    require(heading.version >= 1, tr("its version is unknown"))
    if heading.format == saved.DECK:
        return deck_document(parsed(content, saved.Deck))
    file = parsed(content, saved.SceneFile)
    return document_of(file, source_of(file.subject))


def parsed[Layout](content: bytes, layout: type[Layout]) -> Layout:
    try:
        return msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=layout)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        reason = error.args[0] if isinstance(error, msgspec.DecodeError) else tr("it is not JSON")
        raise BadInput(Problem.DAMAGED_SCENE, reason=reason) from error


def _pieces(document: Document) -> Iterator[bytes]:
    """A scene's data are encoded a piece at a time, so that a large save does not hold up the window."""
    if document.deck:
        yield _text(saved_deck(document))
        return
    file, values = saved_scene(document, saved_subject(document.source)), b""
    file.format, file.version = saved.FORMAT, saved.VERSION
    if isinstance(file.subject, saved.Data):
        values, file.subject.values = file.subject.values, b""
    text = _text(file)
    # They are the last thing in the file, and go between its last two quotation marks.
    end = text.rindex(b'"')
    yield text[:end]
    for first in range(0, len(values), PIECE_BYTES):
        yield base64.b64encode(values[first : first + PIECE_BYTES])
    yield text[end:]


def _text(file: saved.Part) -> bytes:
    return msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"
