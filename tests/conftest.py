import json
import os

import pytest
from hypothesis import settings

from gradviz.cli import main

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def state_folder(tmp_path_factory, monkeypatch):
    """No test may see, or leave behind, a real user's preferences and unsaved work."""
    folder = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("GRADVIZ_STATE", str(folder))
    return folder


@pytest.fixture
def table_file(tmp_path):
    """Write text, bytes or columns of numbers to a file, and give its path."""

    def write(content, name="table.csv"):
        if isinstance(content, list | tuple):
            content = "".join(
                ",".join(map(repr, map(float, row))) + "\n" for row in zip(*content, strict=True)
            )
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def fit(capsys):
    """Run `gradviz fit --json`, and give the result with its messages joined as `said`."""

    def run(source, options=""):
        assert main(["fit", str(source), *options.split(), "--json"]) == 0
        result = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
        return result | {"said": " ".join(result["messages"])}

    return run


@pytest.fixture
def refusal(capsys):
    """Run a command that must be refused, and give its one line of complaint."""

    def run(*words):
        try:
            status = main(list(map(str, words)))
        except SystemExit as exit:
            status = exit.code
        printed = capsys.readouterr()
        assert (status, printed.out, printed.err.count("\n")) == (2, "", 1)
        return printed.err

    return run
