"""Hands triangles made in Python to Panda3D in one copy."""

from array import array
from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from panda3d.core import Geom, GeomTriangles, GeomVertexArrayFormat, GeomVertexData, GeomVertexFormat

Numbers: TypeAlias = "array[float]"
Rows = bytes | bytearray | memoryview
"""Of 32-bit floats."""

_COLUMNS = {
    "vertex": (3, Geom.C_point),
    "normal": (3, Geom.C_normal),
    "color": (4, Geom.C_color),
    "texcoord": (2, Geom.C_texcoord),
    "material": (4, Geom.C_other),
    "outward": (3, Geom.C_vector),
}
_QUAD = 0, 1, 2, 0, 2, 3
_quad_corners = array("I")
"""The same for every mesh, so it only grows."""


def vertices(tables: Sequence[tuple[Sequence[str], Rows]]) -> GeomVertexData:
    """Each table has the names of its columns, and one row for each vertex."""
    data = GeomVertexData("mesh", _format(tuple(tuple(columns) for columns, _ in tables)), Geom.UH_static)
    for index, (_, rows) in enumerate(tables):
        data.modify_array_handle(index).copy_data_from(rows)
    return data


def triangles(numbers: Numbers, *columns: str) -> Geom:
    """Every three rows of the named columns are one triangle."""
    data, primitive = vertices([(columns, memoryview(numbers).cast("B"))]), GeomTriangles(Geom.UH_static)
    if data.get_num_rows():
        primitive.add_next_vertices(data.get_num_rows())
    return _geom(data, primitive)


def quads(data: GeomVertexData) -> Geom:
    """Every four vertices are two triangles, which share the shading of two corners."""
    rows, primitive = data.get_num_rows(), GeomTriangles(Geom.UH_static)
    known = len(_quad_corners) // len(_QUAD) * 4
    _quad_corners.extend([first + corner for first in range(known, rows, 4) for corner in _QUAD])
    primitive.set_index_type(Geom.NT_uint32)
    primitive.modify_vertices().modify_handle().copy_data_from(_quad_corners[: rows // 4 * len(_QUAD)])
    return _geom(data, primitive)


def _geom(data: GeomVertexData, primitive: GeomTriangles) -> Geom:
    geom = Geom(data)
    geom.add_primitive(primitive)
    return geom


@cache
def _format(tables: tuple[tuple[str, ...], ...]) -> GeomVertexFormat:
    whole = GeomVertexFormat()
    for columns in tables:
        row = GeomVertexArrayFormat()
        for name in columns:
            row.add_column(name, _COLUMNS[name][0], Geom.NT_float32, _COLUMNS[name][1])
        whole.add_array(row)
    return GeomVertexFormat.register_format(whole)
