"""A private X screen, on which a program is judged by its pixels alone. Needs Xvfb, openbox and xdotool."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np

WIDTH, HEIGHT = 1920, 1080
# A picture reaches the screen in strips, so changes closer than this are one picture.
ONE_PICTURE_S = 0.008
COLOURS_IN_A_PLOT = 150
PATIENCE_S = 30


class Screen:
    def __init__(self, pixels: np.ndarray, environment: Mapping[str, str]) -> None:
        self.pixels, self.environment = pixels, environment

    def wait_for_plot(self) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while np.unique(self.pixels[::7, ::7]).size < COLOURS_IN_A_PLOT:
            if time.monotonic() > deadline:
                raise RuntimeError("No plot appeared.")
            time.sleep(0.01)

    def picture_times(self, seconds: float) -> list[float]:
        times, seen, end = [time.monotonic()], b"", time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            previous, seen = seen, self.pixels[::15].tobytes()
            if seen != previous and now > times[-1] + ONE_PICTURE_S:
                times.append(now)
            time.sleep(0.002)
        return times


@contextmanager
def started(
    command: Sequence[object], environment: Mapping[str, str], **options: object
) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(list(map(str, command)), env=environment, **options) as program:
        try:
            yield program
        finally:
            program.terminate()


@contextmanager
def private_screen() -> Iterator[Screen]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith(("QT_", "WAYLAND"))
        }
        environment["GRADVIZ_STATE"] = str(folder / "state")
        command = f"Xvfb -displayfd 1 -nolisten tcp -nocursor -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir".split()
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        server = stack.enter_context(started([*command, folder], environment, **options))
        environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        stack.enter_context(started(["openbox"], environment, **options))
        time.sleep(0.5)
        # The server keeps its screen in an xwd file, which ends with the pixels.
        file = folder / "Xvfb_screen0"
        offset = file.stat().st_size - 4 * WIDTH * HEIGHT
        yield Screen(np.memmap(file, np.uint32, "r", offset, (HEIGHT, WIDTH)), environment)


def peak_megabytes(program: subprocess.Popen) -> float:
    fields = dict(line.split(":", 1) for line in Path(f"/proc/{program.pid}/status").read_text().splitlines())
    return int(fields["VmHWM"].split()[0]) / 1024


def cpu_seconds(program: subprocess.Popen) -> float:
    user, system = Path(f"/proc/{program.pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
