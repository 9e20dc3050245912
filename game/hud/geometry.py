"""Hands triangles made in Python to Panda3D in one copy."""

import struct
from collections.abc import Sequence

from panda3d.core import Geom, GeomTriangles, GeomVertexArrayFormat, GeomVertexData, GeomVertexFormat

_COLUMNS = {
    "vertex": (3, Geom.C_point),
    "normal": (3, Geom.C_normal),
    "color": (4, Geom.C_color),
    "material": (4, Geom.C_other),
    "outward": (3, Geom.C_vector),
}


def triangles(numbers: Sequence[float], *columns: str) -> Geom:
    """Every three rows of the named columns are one triangle."""
    return packed_triangles(struct.pack(f"{len(numbers)}f", *numbers), *columns)


def packed_triangles(rows: bytes | bytearray, *columns: str) -> Geom:
    """The same, from numbers that are 32-bit floats already."""
    row = GeomVertexArrayFormat()
    for name in columns:
        row.add_column(name, _COLUMNS[name][0], Geom.NT_float32, _COLUMNS[name][1])
    vertices = GeomVertexData("mesh", GeomVertexFormat.register_format(row), Geom.UH_static)
    vertices.modify_array_handle(0).copy_data_from(rows)
    primitive = GeomTriangles(Geom.UH_static)
    if vertices.get_num_rows():
        primitive.add_next_vertices(vertices.get_num_rows())
    geom = Geom(vertices)
    geom.add_primitive(primitive)
    return geom
