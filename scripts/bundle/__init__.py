"""The parts of `scripts/build.py`. They run in its environment, which has gradviz and PyInstaller."""
