"""The window's language. Its widgets take their words as they are made, so a change needs a new window."""

from functools import cache, lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontDatabase

from gradviz.core.language import speak

LANGUAGES = {"en": "English", "zh": "简体中文"}
LOCALE, CONTEXT = "zh_CN", "gradviz"
TRANSLATIONS = Path(__file__).parent / "translations"
FONTS, FACE = Path(__file__).parent / "fonts/chinese", "gradviz Sans SC"
MOST_REMEMBERED = 4096

_installed: list[QTranslator] = []


def system_language() -> str:
    """The first of the user's languages that we have."""
    codes = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in codes if code in LANGUAGES), "en")


def current_language() -> str:
    return "zh" if _installed else "en"


def set_language(code: str) -> None:
    """The application must exist already."""
    if code not in LANGUAGES:
        raise ValueError(f"There is no language {code!r}.")
    if code == current_language():
        return
    if code == "en":
        speak()
        while _installed:
            QCoreApplication.removeTranslator(_installed.pop())
        return
    load_chinese_font()
    ours = [_translator(path) for path in sorted(TRANSLATIONS.glob(f"*_{LOCALE}.qm"))]
    for translator in (_translator(qt_catalogue()), *ours):
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)
    # Paint code asks on every frame, and a call into Qt would also let a worker take the GIL.
    speak(lru_cache(MOST_REMEMBERED)(partial(_translate, ours)))


def qt_catalogue() -> Path:
    """Qt's own words, for standard buttons and file dialogs."""
    return Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), f"qtbase_{LOCALE}.qm")


@cache
def load_chinese_font() -> None:
    """It has only our own characters. A user's others come from the system's fonts."""
    for path in FONTS.glob("*.otf"):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    QFont.insertSubstitution("Inter", FACE)


@cache
def _translator(path: Path) -> QTranslator:
    """It is kept for good, as a worker may be in it when the language changes."""
    translator = QTranslator()
    translator.load(str(path))
    return translator


def _translate(translators: list[QTranslator], text: str) -> str:
    return next(filter(None, (each.translate(CONTEXT, text) for each in translators)), text)
