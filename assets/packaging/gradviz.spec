"""PyInstaller's recipe. `scripts/build.py` runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import gradviz
from gradviz.desktop import macos
from gradviz.desktop.identity import ICONS, NAME

PACKAGE = Path(gradviz.__file__).parent
sys.path.insert(0, str(PACKAGE.parent / "scripts"))
from bundle.contents import UNUSED_MODULES, wanted  # noqa: E402
from bundle.notices import write_notices  # noqa: E402

found = Analysis(
    [str(PACKAGE / "cli/launcher.py")],
    pathex=[str(PACKAGE.parent)],
    datas=[
        each
        for name in ("gradviz", "chardet", "ziamath", "latex2mathml")
        for each in collect_data_files(name)
    ],
    hiddenimports=[*collect_submodules("chardet"), "ziamath.fonts"],
    excludes=UNUSED_MODULES,
)
binaries, datas = wanted(found.binaries, found.datas)
notices = write_notices([source for _, source, _ in binaries])
datas.append((notices.name, str(notices), "DATA"))

icon = {"win32": str(ICONS / "gradviz.ico"), "darwin": str(ICONS / "gradviz.icns")}.get(sys.platform)
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, icon=icon, upx=False
)
folder = COLLECT(program, binaries, datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder, name=f"{NAME}.app", icon=icon, bundle_identifier=macos.IDENTIFIER, info_plist=macos.PROPERTIES
    )
