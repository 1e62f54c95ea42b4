import plistlib
import shutil
import subprocess
import sys
import time

import pytest

from gradviz.cli import main
from gradviz.desktop import linux, macos

ODD_NAME = '梯度 $HOME `x` "it\'s" \\ 100%'
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a freedesktop.org system")
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


def recorder(home):
    """A command that writes its arguments to a file, and that file."""
    return ["/bin/sh", "-c", 'printf "%s|" "$@" > "$0"', str(home / "heard"), ODD_NAME], home / "heard"


@on_linux
def test_a_shortcut_is_added_and_removed_without_trace(home, capsys):
    assert main(["shortcut", "--desktop"]) == 0
    entries = [home / ".local/share/applications/gradviz.desktop", home / "Desktop/gradviz.desktop"]
    assert capsys.readouterr().out.splitlines() == [f"Added {entry}" for entry in entries]
    assert all(f'Exec="{sys.executable}"' in entry.read_text(encoding="utf-8") for entry in entries)
    assert (home / ".local/share/icons/hicolor/256x256/apps/gradviz.png").exists()
    assert main(["shortcut", "--remove"]) == main(["shortcut", "--remove"]) == 0
    assert capsys.readouterr().out.endswith("There was no shortcut.\n")
    assert not list(home.rglob("*gradviz*"))


@on_linux
@pytest.mark.skipif(
    not all(map(shutil.which, ["gio", "update-desktop-database"])), reason="needs GLib's tools"
)
def test_the_desktop_opens_a_scene_with_the_command_exactly_as_given(home):
    command, heard = recorder(home)
    (entry,) = linux.add(command, on_desktop=False)
    subprocess.run(["desktop-file-validate", entry], check=True)
    (scene := home / "my talk.gradviz").write_text("{}")
    subprocess.run(["gio", "open", scene], check=True)
    deadline = time.monotonic() + 10
    while not (heard.exists() and heard.stat().st_size) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert heard.read_text(encoding="utf-8") == f"{ODD_NAME}|{scene}|"


@on_linux
def test_a_home_that_cannot_be_written_is_explained(home, refusal):
    (home / ".local").write_text("in the way")
    assert "shortcut could not be changed" in refusal("shortcut")


@on_posix
def test_the_macos_shortcut_runs_the_command_and_owns_scenes(home):
    command, heard = recorder(home)
    (app,) = macos.add(command, on_desktop=False)
    properties = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    subprocess.run([app / "Contents/MacOS" / properties["CFBundleExecutable"], "a b"], check=True)
    assert heard.read_text(encoding="utf-8") == f"{ODD_NAME}|a b|"
    assert (app / "Contents/Resources" / properties["CFBundleIconFile"]).exists()
    assert macos.remove() == [app]
    assert not app.exists()


@on_posix
def test_the_full_macos_app_is_never_overwritten_or_removed(home):
    (app := home / "Applications/gradviz.app").mkdir(parents=True)
    with pytest.raises(FileExistsError):
        macos.add(["gradviz"], on_desktop=False)
    assert (macos.remove(), app.exists()) == ([], True)
