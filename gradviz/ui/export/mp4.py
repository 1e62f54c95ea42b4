"""Frames as an MP4, by the ffmpeg of the `video` extra."""

import subprocess
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from gradviz.core.problems import BadInput, Problem

RATE = 30
SAMPLES = 0
CHUNK = 1 << 20
# What slide shows and browsers all play: H.264 with halved colour, which needs even sides.
ENCODING = (
    "-vf crop=trunc(iw/2)*2:trunc(ih/2)*2:0:0,scale=out_color_matrix=bt709,format=yuv420p "
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "
    "-vcodec libx264 -preset superfast -crf 20 -movflags +faststart"
)


def find_ffmpeg() -> str:
    try:
        import imageio_ffmpeg

        return str(imageio_ffmpeg.get_ffmpeg_exe())
    except ImportError, RuntimeError:
        raise BadInput(Problem.NO_VIDEO_EXTRA) from None


def encode(frames: Iterator[NDArray[np.uint32]]) -> Iterator[bytes]:
    """The extra's own `write_frames` ignores ffmpeg's exit status, and would pass a broken film."""
    first = next(frames)
    (height, width), frames = first.shape, chain([first], frames)
    source = f"-v error -f rawvideo -pix_fmt bgra -s {width}x{height} -r {RATE} -i -"
    with TemporaryDirectory() as folder:
        film, log = Path(folder, "film.mp4"), Path(folder, "log")
        if status := _feed([find_ffmpeg(), *source.split(), *ENCODING.split(), str(film)], frames, log):
            raise BadInput(Problem.VIDEO_FAILED, reason=log.read_text("utf-8", "replace").strip() or status)
        with film.open("rb") as file:
            yield from iter(partial(file.read, CHUNK), b"")


def _feed(command: list[str], frames: Iterator[NDArray[np.uint32]], log: Path) -> int:
    """Returns the exit status. If ffmpeg stops reading, that and its log say why."""
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with log.open("wb") as output:
        ffmpeg = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=output, stderr=output, creationflags=no_console
        )
    assert ffmpeg.stdin
    try:
        with ffmpeg.stdin:
            for frame in frames:
                ffmpeg.stdin.write(frame.data)
        return ffmpeg.wait()
    except OSError:
        return ffmpeg.wait() or 1
    finally:
        ffmpeg.kill()
        ffmpeg.wait()
