"""What differs on Windows and macOS, as far as it can be acted out anywhere."""

import sys


def test_without_typst_handouts_say_what_is_missing(counterblow, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "typst", None)
    answer = counterblow("handouts yard --out", tmp_path / "pages.pdf")
    assert answer.status == 1 and "need the typst package" in answer.err
    assert not (tmp_path / "pages.pdf").exists()
