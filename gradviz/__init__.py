"""Watch a model learn. `fit` gives a result, and `show` opens the window."""

from gradviz.core.version import __version__
lazy from gradviz.api import fit, show

__all__ = ["__version__", "fit", "show"]
