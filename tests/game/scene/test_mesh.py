"""Meshes keep their shapes unplaced and unpainted, so each copy must still come out in its own place and paint."""

import pytest
from panda3d.core import GeomVertexReader, NodePath

from game.scene.mesh import Mesh, Paint

RED, BLUE = Paint((1, 0, 0, 1)), Paint((0, 0, 1, 1))
SLOPE = (0, 0, 0), (1, 0, 0), (0, 1, 1)


def corners(mesh, part="solid", columns=("vertex",)):
    root = NodePath("root")
    mesh.attach(root)
    geom, found = root.find(f"**/{part}").node().get_geom(0), set()
    for row in geom.get_primitive(0).get_vertex_list():
        readers = [GeomVertexReader(geom.get_vertex_data(), name) for name in columns]
        for reader in readers:
            reader.set_row(row)
        found.add(tuple(round(number, 3) for reader in readers for number in reader.get_data3()))
    return found


def test_copies_of_one_shape_have_their_own_places_and_paints():
    first, second = Mesh(), Mesh()
    first.face(SLOPE, RED)
    with second.placed((5, 0, 0), scale=2), second.placed((0, 1, 0)):
        second.face(SLOPE, BLUE)
    second.face([(x, y, z + 9) for x, y, z in SLOPE], BLUE)
    red = {(*corner, 1, 0, 0) for corner in SLOPE}
    blue = {(*it, 0, 0, 1) for it in ((5, 2, 0), (7, 2, 0), (5, 4, 2), (0, 0, 9), (1, 0, 9), (0, 1, 10))}
    assert corners(Mesh.joined([first, second]), columns=("vertex", "color")) == red | blue


def test_a_stretched_face_is_lit_by_its_new_slope():
    mesh = Mesh()
    with mesh.placed(scale=(1, 3, 4)):
        mesh.face(SLOPE, RED)
    assert corners(mesh, columns=("normal",)) == {(0, 0.8, -0.6)}


def test_a_face_that_is_turned_and_then_stretched_is_lit_by_its_new_slope_too():
    mesh, same = Mesh(), Mesh()
    with mesh.placed(scale=(1, 3, 4)), mesh.placed(yaw=20, pitch=30):
        mesh.face(SLOPE, RED)
    same.face(sorted(corners(mesh), key=lambda corner: corner[1] if any(corner) else -9), RED)
    assert list(*corners(mesh, columns=("normal",))) == pytest.approx(*corners(same, columns=("normal",)), abs=0.002)


def test_only_edges_that_are_long_as_placed_are_fringed():
    mesh = Mesh(shortest_fringe=3.1)
    with mesh.placed(scale=(3, 0.5, 0.7)):
        mesh.face(SLOPE, RED)
    assert corners(mesh, "fringe") == {(3, 0, 0), (0, 0.5, 0.7)}


@pytest.mark.parametrize("yaw", [0, 90, 180])
def test_a_backless_box_lacks_its_back_and_its_underside_however_it_is_turned(yaw):
    mesh = Mesh(backless=True)
    with mesh.placed(yaw=yaw):
        mesh.box((0, 0, 0), (1, 1, 1), RED)
    assert corners(mesh, columns=("normal",)) == {(0, 1, 0), (0, 0, -1), (-1, 0, 0), (1, 0, 0)}
