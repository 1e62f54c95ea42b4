"""Brings the Chinese catalogues, their compiled forms and the font up to date with the code.

It prints what is still untranslated as JSON. Fill that in, and give it back with --merge.
"""

import argparse
import ast
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import PySide6
from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from gradviz.files.bundled import BUNDLED, DATA
from gradviz.files.deck_file import reworded
from gradviz.files.lessons import LESSONS, lesson_file
from gradviz.ui.language import CONTEXT, FACE, FONTS, LANGUAGES, LOCALE, TRANSLATIONS, qt_catalogue
from gradviz.wording.numbers import counting
from gradviz.wording.problems import SENTENCES

PACKAGE = TRANSLATIONS.parents[1]
LRELEASE = Path(PySide6.__file__).with_name("lrelease")
# Where Debian's fonts-noto-cjk puts the whole face.
NOTO = Path("/usr/share/fonts/opentype/noto")
WEIGHTS = ("Regular", "Bold")
ASCENT, DESCENT = 968, 241
QT_CONTEXTS = re.compile(
    rb"Q(\w+Theme|File(Dialog|SystemModel)|\w*IconProvider|MessageBox|LineEdit|WidgetTextControl|ScrollBar"
    rb"|Shortcut)"
)
PUNCTUATION = "，。、；：？！（）《》〈〉【】「」『』～％"
# Inter has all that we use before this.
FIRST_CHINESE = "、"


@dataclass(frozen=True)
class Catalogue:
    name: str
    sources: Callable[[], Iterable[str]]

    @property
    def path(self) -> Path:
        return TRANSLATIONS / f"{self.name}_{LOCALE}.ts"


def interface_sources() -> Iterator[str]:
    for path in sorted(PACKAGE.rglob("*.py"), key=Path.as_posix):
        yield from literals(path.read_text("utf-8"))
    yield from SENTENCES.values()
    for table in (BUNDLED[path.stem]() for path in sorted(DATA.glob("*.csv"))):
        words = (*table.headings, *table.units.values())
        yield from (word for word in words if word and not word.startswith("pixel "))


def literals(code: str) -> Iterator[str]:
    """The text of each `tr` and `marked`, and the noun of each `count`, in the order written."""
    calls = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(ast.Name("tr" | "marked"), [ast.Constant(str(text))]):
                yield text
            case ast.Call(ast.Name("tr" | "marked"), [ast.JoinedStr() | ast.BinOp()]):
                raise SystemExit(f"This cannot be translated, as it is not one literal: {ast.unparse(call)}")
            case ast.Call(ast.Name("count"), [_, ast.Constant(str(noun))]):
                yield from (counting(noun, plural) for plural in (False, True))


def lesson_sources() -> list[str]:
    """Those with no word in them, such as a cell that holds only a reading, are the same in any language."""
    found: list[str] = []
    for name in LESSONS:
        reworded(lesson_file(name), lambda text: found.append(text) or text)
    return [text for text in found if re.search("[a-z]{2}", re.sub(r"{.*?}|exp|mn", "", text))]


CATALOGUES = [Catalogue("interface", interface_sources), Catalogue("lessons", lesson_sources)]


def read(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def write(path: Path, translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=LOCALE, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        state = {} if translation else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translation
    ElementTree.indent(root)
    text = ElementTree.tostring(root, "unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', "utf-8", newline="\n")


def update(catalogue: Catalogue, new: dict[str, str]) -> dict[str, str]:
    known = read(catalogue.path)
    translations = {source: new.get(source) or known.get(source, "") for source in catalogue.sources()}
    write(catalogue.path, translations)
    return translations


def compile_catalogue(path: Path) -> None:
    subprocess.run([LRELEASE, "-silent", path, "-qm", path.with_suffix(".qm")], check=True)


def characters() -> set[str]:
    """All the Chinese that the window can show of its own accord."""
    ours = (text for path in TRANSLATIONS.glob("*.ts") for text in read(path).values())
    text = "".join([*ours, _qt_text(), *LANGUAGES.values(), PUNCTUATION])
    return {character for character in text if character >= FIRST_CHINESE}


def _qt_text() -> str:
    """Qt's own words for buttons and dialogs, picked out by hand as PySide has no lconvert."""
    # A message is its UTF-16 translation, a comment, its source and its context, each tagged and sized.
    message = rb"\x03\0\0..((?:..)+?)\x08\0\0\0.[^\0]*?\x06\0\0..[^\0]*?\x07\0\0\0.(\w+)\x01"
    found = re.findall(message, qt_catalogue().read_bytes(), re.DOTALL)
    return "".join(text.decode("utf-16-be") for text, context in found if QT_CONTEXTS.fullmatch(context))


def font_path(weight: str) -> Path:
    return FONTS / f"NotoSansSC-{weight}.otf"


def missing_from_font(weight: str) -> set[str]:
    has = TTFont(font_path(weight)).getBestCmap() if font_path(weight).exists() else {}
    return {character for character in characters() if ord(character) not in has}


def cut_font(folder: Path, weight: str) -> None:
    whole = folder / f"NotoSansCJK-{weight}.ttc"
    if not whole.exists():
        raise SystemExit(
            f"The font needs new characters from {whole}. Install fonts-noto-cjk, or give --noto."
        )
    faces = TTCollection(whole, lazy=True, recalcTimestamp=False)
    font = next(face for face in faces if face["name"].getDebugName(1) == "Noto Sans CJK SC")
    cutter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"], hinting=False))
    cutter.populate(text="".join(characters()))
    cutter.subset(font)
    # Under a name of its own, it cannot hide a whole Noto that the system has.
    unspaced = FACE.replace(" ", "")
    for record in font["name"].names:
        record.string = str(record).replace("Noto Sans CJK SC", FACE).replace("NotoSansCJKsc", unspaced)
    font["CFF "].cff.fontNames = [f"{unspaced}-{weight}"]
    # With Inter's line height, a line of Chinese takes no more room than one of English.
    font["hhea"].ascent = font["OS/2"].usWinAscent = ASCENT
    font["hhea"].descent, font["OS/2"].usWinDescent = -DESCENT, DESCENT
    font.save(font_path(weight))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--merge", type=Path, help="a JSON object of English texts and their translations")
    parser.add_argument("--noto", type=Path, default=NOTO, help="the folder of NotoSansCJK-Regular.ttc")
    options = parser.parse_args()
    new = json.loads(options.merge.read_text("utf-8")) if options.merge else {}
    every = [pair for catalogue in CATALOGUES for pair in update(catalogue, new).items()]
    for source in new.keys() - dict(every).keys():
        print(f"No catalogue has {source!r}.", file=sys.stderr)
    print(json.dumps({source: "" for source, text in every if not text}, ensure_ascii=False, indent=0))
    for path in TRANSLATIONS.glob("*.ts"):
        compile_catalogue(path)
    for weight in filter(missing_from_font, WEIGHTS):
        cut_font(options.noto, weight)


if __name__ == "__main__":
    main()
