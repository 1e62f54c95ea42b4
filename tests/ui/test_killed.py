"""The real program, killed in the middle of someone's work, and then started again."""

import pytest

from gradviz.cli import main
from gradviz.files.scene_file import load
from tests.ui.program import run_program

WORK = """
    import os, signal
    from pathlib import Path
    from gradviz.ui import editing
    def die(*_):
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
    @watch
    def steps(window):
        editing.put_point(window.session, 47, [3], 999)
        while not window.safety_net.recovery._path.exists():
            yield
        # From now on it dies with a file written out, which has yet to take the old one's place.
        os.fsync = die
        {last_act}
        while True:
            yield
    sys.argv[1:] = [{path!r}]
    sys.exit(launch())
"""
LAST_ACTS = {
    "an edit": "editing.put_point(window.session, 48, [2], 5)",
    "a save": "window.keeper.save()",
    "an export": "window.keeper._export_data(Path({table!r}))",
}


@pytest.mark.parametrize("during", LAST_ACTS)
def test_no_file_is_harmed_and_the_work_is_offered_back(visit, tmp_path, during):
    path, table = tmp_path / "talk.gradviz", tmp_path / "talk.csv"
    main(["fit", "houses", "--save", str(path)])
    table.write_text("earlier work")
    saved = path.read_bytes()
    script = WORK.format(last_act=LAST_ACTS[during].format(table=str(table)), path=str(path))
    assert run_program(script, tmp_path).returncode in (-9, 15)
    assert (path.read_bytes(), table.read_text()) == (saved, "earlier work")

    person = visit()
    person.window.safety_net.offer()
    person.click(person.window.safety_net.notice.buttons["Recover it"])
    person.wait_for_errands()
    person.window.keeper.save()
    person.wait_for_errands()
    assert load(path).scene.dataset.y[47:].tolist() == [999]
