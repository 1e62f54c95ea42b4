"""A Job: an export in two halves. Widgets can be drawn only in the window's thread, and a worker writes."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, Queue
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from gradviz.files.atomic import write_atomically
from gradviz.files.reading import Progress
from gradviz.ui.errand import Cancelled
from gradviz.ui.export import gif, mp4, stills
from gradviz.ui.export.film import Film
from gradviz.ui.export.request import Format, Request
from gradviz.ui.export.stage import Stage
from gradviz.ui.export.understudy import nap

SLICE_S, POLL_S = 0.008, 0.02
MOST_WAITING = 3
ENCODERS = {Format.GIF: gif, Format.MP4: mp4}


class Job:
    """`advance` it between events, while `write` works in another thread. Close it once it `is_over`."""

    def __init__(self, stage: Stage, request: Request) -> None:
        self._stage, self._request, self._closed = stage, request, False
        self.is_over = False
        self._encoder = ENCODERS.get(request.format)
        self._frames = round(request.seconds * self._encoder.RATE) if self._encoder else 1
        self._drawing = self._draw()
        self._drawn: Queue[object] = Queue()

    def advance(self) -> None:
        """Draw for a few milliseconds."""
        deadline = time.perf_counter() + SLICE_S
        if self._drawn.qsize() < MOST_WAITING:
            try:
                for picture in self._drawing:
                    if picture is not None:
                        self._drawn.put(picture)
                    if picture is not None or time.perf_counter() > deadline:
                        return
            except Exception as error:
                # The writer raises it, and so gives up its draft.
                self._drawn.put(error)
        nap()

    def write(self, path: Path, progress: Progress) -> None:
        try:
            with closing(self._pieces(progress)) as pieces:
                write_atomically(path, pieces)
        finally:
            self.is_over = True

    def image(self, progress: Progress) -> QImage:
        """In place of `write`, for a PNG that needs no file."""
        try:
            image: QImage = next(self._pictures(progress))
            return image
        finally:
            self.is_over = True

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._drawing.close()
            self._stage.dismiss()

    def _draw(self) -> Generator[QImage | bytes | None]:
        stage, request = self._stage, self._request
        if request.format is Format.MP4:
            mp4.find_ffmpeg()
        yield from stage.prepare(to_play=request.format.is_film and not request.turn)
        if self._encoder:
            film = Film(stage, self._frames, self._encoder.RATE, self._encoder.SAMPLES)
            yield from film.of_turn() if request.turn else film.of_run()
        else:
            draw: dict[Format, Callable[[Stage], Iterator[QImage | bytes | None]]] = {
                Format.PNG: stills.draw_image,
                Format.SVG: stills.draw_svg,
                Format.PDF: stills.draw_pdf,
            }
            yield from draw[request.format](stage)

    def _pieces(self, progress: Progress) -> Generator[bytes]:
        pictures = self._pictures(progress)
        if self._encoder:
            yield from self._encoder.encode(map(_pixels, pictures))
        else:
            yield from map(stills.as_png, pictures) if self._request.format is Format.PNG else pictures
        # This is the last chance to cancel.
        progress(1)

    def _pictures(self, progress: Progress) -> Iterator[Any]:
        """A still, or a film's samples and frames."""
        count, taken = self._frames + (self._encoder.SAMPLES if self._encoder else 0), 0
        while taken < count:
            progress(taken / count)
            if self._closed:
                raise Cancelled
            with suppress(Empty):
                if isinstance(picture := self._drawn.get(timeout=POLL_S), Exception):
                    raise picture
                taken += 1
                yield picture


def _pixels(image: QImage) -> NDArray[np.uint32]:
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width()).copy()
