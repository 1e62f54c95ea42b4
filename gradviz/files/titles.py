"""The names of our own tables. A scene file holds them in English, and the window translates them."""

from gradviz.core.language import marked
from gradviz.files.generators import GENERATORS

TITLES = {
    "houses": marked("Houses"),
    "three-points": marked("Three points"),
    "motorcycle": marked("Motorcycle"),
    "cloth": marked("Cloth"),
    "breast-cancer": marked("Breast cancer"),
    "penguins": marked("Penguins"),
    "digits": marked("Digits"),
} | {name: made.title for name, made in GENERATORS.items()}
DRAWN, PASTED = marked("Your points"), marked("Pasted data")
OUR_TABLES = {*TITLES.values(), DRAWN}
