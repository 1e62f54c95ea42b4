"""The window. This is the only package that imports Qt."""

import sys

# pyqtgraph draws with whichever binding of Qt has been imported before it.
import PySide6.QtCore  # noqa: F401


def _can_wait(importer: str | None, imported: str, names: tuple[str, ...] | None) -> bool:
    """pyqtgraph's own modules import each other in circles, so those must not."""
    return (importer or "").startswith("pyqtgraph") and not imported.startswith("pyqtgraph")


def _import_pyqtgraph_lightly() -> None:
    """It brings in pydoc, multiprocessing and more for widgets that are not used here: 8 MB and 0.1 s."""
    mode, chooser = sys.get_lazy_imports(), sys.get_lazy_imports_filter()
    sys.set_lazy_imports_filter(_can_wait)
    sys.set_lazy_imports("all")
    try:
        import pyqtgraph  # noqa: F401
    finally:
        sys.set_lazy_imports(mode)
        sys.set_lazy_imports_filter(chooser)


_import_pyqtgraph_lightly()
