"""Frames as a GIF. One palette serves them all, so nothing flickers, and each holds only what changed."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

# Rows of 0xAARRGGBB.
Pixels = NDArray[np.uint32]
Bytes = NDArray[np.uint8]

# A GIF's delays are whole hundredths of a second.
RATE = 25
SAMPLES = 6
COLOURS = CLEAR = 255
KEEP_THE_LAST_FRAME = 1
TRAILER = b";"
# A colour that covers this share of the samples is kept exactly.
FLAT_SHARE = 0.01


def encode(frames: Iterator[Pixels]) -> Iterator[bytes]:
    """The first frames are samples for the palette. Pillow's own `save` would hold the film in memory."""
    samples = list(islice(frames, SAMPLES))
    palette, shape = Palette(np.array([each[::2, ::2] for each in samples])), samples[0].shape
    screen = Image.new("P", shape[::-1])
    screen.putpalette(palette.colours.tobytes())
    yield from GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0]
    last, shown = np.zeros(shape, np.uint32), np.full(shape, CLEAR, np.uint8)
    for frame in frames:
        changed = frame != last
        rows, columns = (_span(changed.any(axis=axis)) for axis in (1, 0))
        places = palette.places_of(frame[rows, columns])
        news = np.where(places == shown[rows, columns], np.uint8(CLEAR), places)
        last, shown[rows, columns] = frame, places
        pieces = GifImagePlugin.getdata(
            Image.fromarray(news),
            (columns.start, rows.start),
            duration=1000 // RATE,
            disposal=KEEP_THE_LAST_FRAME,
            transparency=CLEAR,
        )
        yield b"".join(pieces)
        # Pillow keeps this list on a class, which only the collector of cycles would free.
        pieces.clear()
    yield TRAILER


class Palette:
    """Colours are looked up by the top six bits of their red, green and blue."""

    def __init__(self, samples: Pixels) -> None:
        found, counts = np.unique(samples, return_counts=True)
        flat = found[counts > FLAT_SHARE * samples.size]
        # By area alone, the background would leave no colours for a thin line.
        weighted = np.repeat(found, (np.minimum(counts, FLAT_SHARE * samples.size) ** 0.8).astype(int))
        chosen = Image.fromarray(_rgb(weighted)[None]).quantize(
            COLOURS - len(flat), kmeans=len(weighted) // 20
        )
        blends = np.array(chosen.getpalette(), np.uint8).reshape(-1, 3)
        used = np.r_[blends, _rgb(flat)]
        self.colours = np.r_[used, np.zeros((COLOURS + 1 - len(used), 3), np.uint8)]
        cells = np.indices((64, 64, 64), np.uint8).reshape(3, 512, 512).transpose(1, 2, 0) * 4
        chosen.putpalette(used.tobytes())
        nearest = Image.fromarray(cells).quantize(palette=chosen, dither=Image.Dither.NONE)
        self._places = np.array(nearest).ravel()
        self._places[_cell(flat)] = len(blends) + np.arange(len(flat))

    def places_of(self, pixels: Pixels) -> Bytes:
        places: Bytes = self._places.take(_cell(pixels))
        return places


def _cell(pixels: Pixels) -> Pixels:
    return np.asarray(pixels >> 6 & 0x3F000 | pixels >> 4 & 0xFC0 | pixels >> 2 & 0x3F, np.uint32)


def _rgb(pixels: Pixels) -> Bytes:
    return (pixels[:, None] >> np.array([16, 8, 0], np.uint32)).astype(np.uint8)


def _span(flags: NDArray[np.bool_]) -> slice:
    """From the first that is set to the last. A frame cannot be empty, so with none it is one long."""
    places = np.flatnonzero(flags).tolist() or [0]
    return slice(places[0], places[-1] + 1)
