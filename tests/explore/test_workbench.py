"""The workbench's form, without a browser."""

import pytest

import anomaly_kit as ak
from anomaly_kit.analysis.methods import KERNEL_SETTINGS, METHODS
from anomaly_kit.explore.sources import BUNDLED


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return ak.explore.workbench()


def paste(source, text):
    source.way.value, source.pasted.value = "Paste cells", text
    source.use.click()


def repeated(result):
    exec(result.code, names := {})
    return names["result"].table.equals(result.table)


@pytest.mark.parametrize("method", METHODS)
def test_every_form_runs_as_it_comes_and_its_code_repeats_it(bench, method):
    bench.data.way.value, bench.data.bundled.value = "Take one from the course", "The Nile's flow"
    bench.method.value = method
    bench.go.click()
    assert bench.result.run.columns == ["flow"] and "<img" in bench.page.value
    assert repeated(bench.result)


def test_every_bundled_table_is_the_one_its_code_makes():
    assert all(make().equals(eval(call)) for make, call in BUNDLED.values())


def test_pasted_cells_with_a_baseline(bench):
    paste(bench.data, "Who\tAmount\nA\t₹95\nB\t₹2,500\n")
    paste(bench.baseline, "Amount\n" + "\n".join(map(str, ak.data.payments())))
    bench.method.value = "ocsvm"
    for kernel, used in KERNEL_SETTINGS.items():
        bench.form.fields["kernel"].value = kernel
        shown = {name for name, x in bench.form.fields.items() if x in bench.form.box.children}
        assert shown == {"kernel", "nu", "tol", "cache_size", "scale", *used}
        bench.go.click()
        assert bench.result.run.settings["kernel"] == kernel
    bench.method.value = "zscore"
    bench.go.click()
    assert bench.result.flags.tolist() == [False, True] and repeated(bench.result)


def test_a_slip_is_explained_and_leaves_no_stale_result(bench):
    bench.go.click()
    assert "Give a table" in bench.page.value
    paste(bench.data, "x\n1\n5\n2\n")
    bench.method.value = "iforest"
    bench.go.click()
    bench.form.fields["n_trees"].value = "<many>"
    bench.go.click()
    assert "“Trees” is" in bench.page.value and "<many" not in bench.page.value
    assert bench.result is None and not bench.ending.children


def test_an_upload_stays_in_its_folder_and_replaces_nothing(bench, tmp_path):
    for content in (b"x\n1\n2\n", b"x\n3\n4\n"):
        bench.data.upload._handle_custom_msg("../a.csv", [content])
    assert sorted(p.name for p in (tmp_path / "my-data").iterdir()) == ["a-2.csv", "a.csv"]
    assert bench.data.table["x"].tolist() == [3, 4]
