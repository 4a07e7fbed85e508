import pytest

from kit.checks import translations

TS = """<?xml version="1.0" encoding="utf-8"?><TS version="2.1" language="hi_IN">
<context><name>Page</name><message><source>{}</source>{}</message></context></TS>"""


@pytest.mark.parametrize(
    ("source", "translation", "faults"),
    [
        ("Level %1", "<translation>लेवल %1</translation>", []),
        ("Level %1", "<translation>लेवल</translation>", ["placeholders differ"]),
        ("Level %1", '<translation type="unfinished">लेवल %1</translation>', ["unfinished"]),
        ("Level %1", "<translation></translation>", ["unfinished"]),
        ("Stage %1", "<translation>स्टेज %1</translation>", ["missing", "stale"]),
    ],
)
def test_the_check_finds_each_kind_of_fault(tmp_path, source, translation, faults):
    for name in ("ts", "qml"):
        (tmp_path / name).mkdir()
    (tmp_path / "qml/Page.qml").write_text('Text { text: qsTr("Level %1") }')
    (tmp_path / "ts/ratna_mela_hi.ts").write_text(TS.format(source, translation), "utf-8")
    found = translations.problems(tmp_path / "ts", [tmp_path / "qml"])
    assert [problem.split(": ")[1] for problem in found] == faults
