"""The language that words are said in. Only the window has any but English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def speak(translate: Callable[[str], str] = str) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **facts: object) -> str:
    """Our own words, never a user's. The `facts` fill in its {fields}, so a language can reorder them."""
    return _translate(text).format(**facts) if facts else _translate(text)


def marked(text: str) -> str:
    """Words in a constant. This has them translated, and `tr` is applied where they are shown."""
    return text
