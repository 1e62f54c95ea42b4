"""Watch a model learn. `fit` gives a result, and `show` opens the window."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gradviz.api import fit, show

__all__ = ["fit", "show"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    # Every command imports this package, and must not pay for what it does not use.
    if name in __all__:
        return getattr(import_module("gradviz.api"), name)
    raise AttributeError(f"module 'gradviz' has no attribute {name!r}")
