import pytest

import draw_crystals
from ratna_models.games.eva.board_view import solids
from ratna_models.games.eva.board_view.solids import Finish, Obstacle
from ratna_models.games.eva.board_view.solids.geometry import dot
from ratna_models.games.eva.board_view.solids_model import Solids
from ratna_models.games.eva.rules.board import Special

FROSTS = (Obstacle.FROST, Obstacle.THICK_FROST)


def corners_of(facets):
    return [corner for facet in facets for corner in facet.corners]


@pytest.mark.parametrize(
    ("kind", "faces", "corners"), [(0, 8, 3), (1, 20, 3), (2, 4, 3), (3, 12, 5)]
)
def test_each_solid_has_its_faces_all_turned_outward(kind, faces, corners):
    facets = solids.crystal(kind)
    assert len(facets) == faces * (3 * corners - 2)
    assert all(dot(facet.normal, facet.corners[0]) > 0 for facet in facets)


@pytest.mark.parametrize(
    ("special", "along", "across"), [(Special.ROW, 0, 2), (Special.COLUMN, 2, 0)]
)
def test_a_line_crystal_is_longest_the_way_it_clears(special, along, across):
    axes = list(zip(*corners_of(solids.regalia(special)), strict=True))
    assert max(axes[along]) - min(axes[along]) > max(axes[across]) - min(axes[across])


@pytest.mark.parametrize("which", Obstacle)
def test_an_obstacle_is_cheap_to_draw_and_has_its_own_colours(which):
    facets = solids.obstacle(which)
    assert 0 < len(facets) <= (60 if which in FROSTS else 260)
    assert {facet.finish for facet in facets} == {Finish.MATTE}


@pytest.mark.parametrize("which", FROSTS)
def test_a_frost_stays_in_its_cell_and_under_its_crystal(which):
    for x, y, z in corners_of(solids.obstacle(which)):
        assert max(abs(x), abs(z)) <= 0.47
        assert 0 <= y <= 0.1


def test_each_mesh_is_whole_and_made_once():
    model = Solids()
    for slot, count in ((model.crystal, 6), (model.regalia, 5), (model.obstacle, 6)):
        for which in range(count):
            mesh = slot(which)
            assert mesh is slot(which)
            assert len(mesh.positions()) == len(mesh.normals()) == len(mesh.colors())
    assert model.obstacle(1) is not model.regalia(1)


def test_the_flat_pictures_are_those_of_the_solids():
    pictures = dict(draw_crystals.pictures())
    assert len(pictures) == 36
    for name, picture in pictures.items():
        assert (draw_crystals.ART / name).read_text() == picture, "run tools/draw_crystals.py"
