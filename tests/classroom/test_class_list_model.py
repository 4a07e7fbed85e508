"""A teacher's edits of a class list that has nobody in it."""

from PySide6.QtCore import QUrl

from kit.testing import players
from ratna_models.classroom.lists.class_list_model import ClassListModel
from ratna_models.classroom.lists.columns import Role


def test_splitting_a_list_of_only_headings_keeps_its_columns(qapp, tmp_path):
    (tmp_path / "list.csv").write_text("Roll,Name\n")
    with players.without_window(tmp_path / "saves") as table:
        model = ClassListModel(table.store)
        model.open(QUrl.fromLocalFile(tmp_path / "list.csv"))
        model.splitAtSpaces()
        assert [each.role for each in model.columns] == [Role.ROLL, Role.NAME]
        assert model.chosenCount == 0
