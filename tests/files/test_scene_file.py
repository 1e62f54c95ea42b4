import errno
import json
import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

from gradviz.core.dataset import Column, Dataset
from gradviz.core.problems import BadInput
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files.bundled import BUNDLED
from gradviz.files.document import Document, View
from gradviz.files.openings import opening_scene
from gradviz.files.scene_file import decode, encode, load, save
from gradviz.files.table import Selection
from gradviz.formulas.gallery import LANDSCAPES, Exhibit
from gradviz.method import Measure, Method, StoppingRule
from gradviz.optimizers import RULES
from gradviz.run import run_to_end
from gradviz.wording.problems import explain
from tests.support import descend, random_dataset

SAVED = Path(__file__).parent / "saved"
HOUSES = Document(houses := BUNDLED["houses"]().pick(), opening_scene(houses))


def own_data(seed, features, name):
    data = random_dataset(seed, 9, features)
    return Selection.of(
        Dataset(data.features, Column(name, name), data.x * 10.0 ** (seed % 9 - 4), data.y), name
    )


sources = (
    st.builds(own_data, st.integers(0, 99), st.integers(1, 3), st.text(max_size=8))
    | st.sampled_from([table().pick() for table in BUNDLED.values()])
    | st.sampled_from([*LANDSCAPES.values(), LANDSCAPES["ravine"].turned(7), Exhibit.typed("{x}² + sin(y)")])
)
methods = st.builds(
    Method,
    st.sampled_from(list(RULES)),
    st.none() | st.floats(1e-6, 1e-2),
    st.sampled_from(Scaling),
    st.none() | st.floats(0, 1),
)


@st.composite
def documents(draw):
    source = draw(sources)
    scene = opening_scene(source)
    objective = scene.leg_at(0).space.objective
    suited = methods.filter(lambda method: not method.rule.unsuited(objective)).map(
        lambda method: replace(method, scaling=method.scaling if scene.dataset else Scaling.NONE).tuned(
            **{setting.name: setting.notches[2] for setting in method.rule.settings if setting.notches}
        )
    )
    scene = scene.with_methods(tuple(draw(st.lists(suited, min_size=1, max_size=3))))
    for step, method, lane in draw(
        st.lists(st.tuples(st.integers(1, 30), suited, st.integers(0, 2)), max_size=3)
    ):
        scene = scene.with_method(method, step, lane % len(scene.methods))
    stop = draw(st.none() | st.builds(StoppingRule, st.sampled_from(Measure), st.floats(0, 1e-3)))
    scene = replace(scene, steps=40, seed=draw(st.integers(0, 10**15)), stop=stop)
    return Document(source, scene, View(draw(st.integers(0, 40)), len(scene.rivals), ("inside",)))


@given(documents())
def test_a_saved_scene_replays_to_the_last_bit(document):
    reopened = decode(encode(document))
    assert replace(reopened.scene, subject=document.scene.subject) == document.scene
    assert (reopened.view, encode(reopened)) == (document.view, encode(document))
    for ours, theirs in zip(reopened.scene.solos, document.scene.solos, strict=True):
        first, second = run_to_end(ours), run_to_end(theirs)
        assert (first.status, first.thetas.tolist()) == (second.status, second.thetas.tolist())


def test_a_file_of_the_first_version_opens_whole():
    document = load(SAVED / "version-1-data.gradviz")
    scene, data = document.scene, document.scene.dataset
    assert (document.source.table.name, data.target.label, data.y.tolist()) == (
        "成绩.csv",
        "mark (%)",
        [52, 61, 58, 75],
    )
    assert (document.view, scene.stop, scene.seed) == (
        View(12, 1, ("inside",)),
        StoppingRule("step", 1e-9),
        7,
    )
    assert scene.rivals == (Method("sgd", scaling="standard").tuned(batch_size=2),)
    expected = descend(data, descend(data, [10, -1], 0.01, 5), 0.03, 15)
    assert run_to_end(scene.solos[0]).thetas[-1] == pytest.approx(expected)
    # As it ran when it was saved: this notices any change in how rows are shuffled.
    assert run_to_end(scene.solos[1]).thetas[-1] == pytest.approx([46.07541084, 4.78017283])
    ravine = load(SAVED / "version-1-landscape.gradviz")
    assert (ravine.source, ravine.scene.method.values) == (LANDSCAPES["ravine"].turned(9), {"beta": 0.25})


def test_a_file_of_the_second_version_opens_whole():
    document = load(SAVED / "version-2-classes.gradviz")
    scene = document.scene
    assert scene.spec == Spec("logistic", settings=(("degree", 2), ("lambda", 0.5)), positive="cat")
    assert (scene.dataset.classes, scene.held_out.x.tolist(), scene.held_out.y.tolist()) == (
        ("cat", "dog"),
        [[0.5], [6]],
        [0, 1],
    )
    assert document.view == View(2, 0, ("follow",), (2, 1), (2.5,))
    peer = LogisticRegression(alpha=0.5, tol=1e-12).fit(np.arange(1, 6)[:, None] ** [1, 2], [1, 0, 1, 0, 0])
    assert run_to_end(scene).thetas[-1] == pytest.approx(np.r_[peer.intercept_, peer.coef_[0]], rel=1e-5)


def test_a_deck_of_version_3_opens_whole():
    deck = load(SAVED / "version-3-deck.gradviz").deck
    machine, network = deck.slides
    assert (deck.title, machine.title, machine.text) == ("第 3 周", "Landmarks", "J is {J}")
    assert (machine.mathematics, machine.table) == ((r"\theta^T f",), (("a", "b"), ("1", "2")))
    assert (network.challenge, network.claims, network.controls) == ("Learn it", ("J < 0.1",), ("alpha",))
    assert machine.document.scene.spec.landmarks == ((0, 0), (1, 1))
    assert dict(machine.document.scene.spec.settings)["C"] == 10
    assert network.document.scene.parameters == 3 * 3 + 4
    for slide in deck.slides:
        data = slide.document.scene.dataset
        assert (data.x.tolist(), data.y.tolist()) == ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])


def test_data_too_large_for_one_piece_come_back_whole():
    source = Selection.of(random_dataset(0, rows=30_001), "large")
    assert (
        decode(encode(Document(source, opening_scene(source)))).scene.dataset.y.tolist()
        == source.dataset.y.tolist()
    )


def test_a_run_stays_as_it_was_saved_when_alpha_would_now_be_chosen_otherwise():
    file = json.loads(encode(HOUSES))
    file["lanes"][0][0]["alpha"] = 0.07
    assert decode(json.dumps(file).encode()).scene.leg_at(0).alpha == 0.07


def test_fit_saves_a_scene_that_needs_nothing_else(fit, table_file, tmp_path):
    table, scene = table_file("a,b,y\n1,5,2\n2,3,4\n4,4,9\n7,1,3\n"), tmp_path / "fit.gradviz"
    first = fit(table, f"--optimizer adam --steps 30 --save {scene}")
    table.unlink()
    assert fit(scene) == first
    assert fit(scene, "--steps 5")["steps"] == 5
    assert fit(scene, "--optimizer normal")["status"] == "converged"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda file: file.update(version=4, novelty=1), "later gradviz, in format 4"),
        (lambda file: file.pop("start"), "`start`"),
        (lambda file: file.update(start=[1]), "for each parameter"),
        (lambda file: file["subject"].update(values="A" + file["subject"]["values"][:-1]), "damaged"),
        (
            lambda file: file["subject"].update(values="AAAA" + file["subject"]["values"][4:]),
            "not as they were saved",
        ),
        (lambda file: file["subject"].update(path="/etc/hosts"), "unknown field `path`"),
        (lambda file: file["lanes"][0][0].update(optimizer="os.system"), "optimizers is unknown"),
        (lambda file: file["lanes"][0].append(file["lanes"][0][0]), "out of order"),
    ],
)
def test_a_file_that_is_damaged_or_too_new_says_so(refusal, table_file, change, cause):
    change(file := json.loads(encode(HOUSES)))
    assert cause in refusal("fit", table_file(json.dumps(file), "a.gradviz"))


@pytest.mark.parametrize(
    "content", [b"", b"1,2\n3,4\n", b"\xff\xfe{", b"[" * 9999, b'{"a":' * 9999, encode(HOUSES)[:300]], ids=len
)
def test_what_is_no_scene_is_refused(refusal, table_file, content):
    assert "not a gradviz scene, or it is damaged" in refusal("fit", table_file(content, "a.gradviz"))


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [path, *(place for key, each in inner for place in places(each, (*path, key)))]


@given(documents(), st.data())
def test_any_one_wrong_value_gives_a_scene_or_a_sentence(document, data):
    file = part = json.loads(encode(document))
    *parents, last = data.draw(st.sampled_from(places(file)[1:]))
    for key in parents:
        part = part[key]
    part[last] = data.draw(st.sampled_from([None, -1, 0, 3, 1e300, 10**30, "", "x", [], {}, True]))
    try:
        understood = np.isfinite(
            run_to_end(replace(decode(json.dumps(file).encode()).scene, steps=3)).thetas
        ).all()
    except BadInput as error:
        understood = explain(error).endswith(".")
    assert understood


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "talk.gradviz").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput) as caught:
        save(HOUSES, path)
    assert "No space left" in explain(caught.value)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX's")
def test_saving_keeps_a_files_link_and_its_mode(tmp_path):
    (real := tmp_path / "real.gradviz").touch(0o600)
    (link := tmp_path / "link.gradviz").symlink_to(real)
    save(HOUSES, link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, load(real).scene.dataset.rows) == (
        True,
        0o600,
        47,
    )
