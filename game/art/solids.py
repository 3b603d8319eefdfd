"""The shapes of dice, each turned so that its first face looks at the viewer, upright."""

import math
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float64]


class Face(NamedTuple):
    """x is right, y is down and z is towards the viewer. The solid fits the unit sphere."""

    corners: Vectors
    centre: Vectors
    #: Rows: the label's right, the label's down, and the outward normal.
    axes: Vectors


@cache
def solid(sides: int) -> list[Face]:
    points = {
        4: _tetrahedron, 6: _cube, 8: _octahedron, 10: _trapezohedron, 12: _dodecahedron, 20: _icosahedron
    }[sides]()  # fmt: skip
    points /= np.linalg.norm(points, axis=1).max()
    hull = _hull(points)
    to_front = _face(hull[0]).axes.T
    return [_face(corners @ to_front) for corners in hull]


def rotation(axis: tuple[float, float, float], degrees: float) -> Vectors:
    """Turns row vectors that are multiplied by it."""
    cross = np.cross(np.eye(3), np.array(axis) / math.hypot(*axis))
    angle = math.radians(degrees)
    return np.asarray(np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross)


def _cube() -> Vectors:
    return np.array(list(product((-1.0, 1.0), repeat=3)))


def _tetrahedron() -> Vectors:
    return np.array([corner for corner in _cube() if corner.prod() > 0])


def _octahedron() -> Vectors:
    return np.vstack([np.eye(3), -np.eye(3)])


def _dodecahedron() -> Vectors:
    return np.array([corners.mean(axis=0) for corners in _hull(_icosahedron())])


def _trapezohedron() -> Vectors:
    # This zigzag is the only one that keeps all ten kites flat.
    zigzag = math.tan(math.pi / 10) ** 2
    ring = [(math.cos(n * math.pi / 5), math.sin(n * math.pi / 5), zigzag * (-1) ** n) for n in range(10)]
    return np.array([(0, 0, 1), (0, 0, -1), *ring])


def _icosahedron() -> Vectors:
    golden = (1 + math.sqrt(5)) / 2
    return np.array([np.roll((0, a, b * golden), n) for a, b, n in product((-1, 1), (-1, 1), range(3))])


def _hull(points: Vectors) -> list[Vectors]:
    """The corners of each face: the planes through three points that have none beyond them."""
    a, b, c = points[np.array(list(combinations(range(len(points)), 3))).T]
    normals = np.cross(b - a, c - a)
    offsets = (normals * a).sum(axis=1, keepdims=True)
    heights = (normals @ points.T - offsets) * np.where(offsets < 0, -1, 1)
    faces = {tuple(np.flatnonzero(row > -1e-9)) for row in heights if row.max() < 1e-9}
    return [points[list(face)] for face in sorted(faces)]


def _face(corners: Vectors) -> Face:
    centre = corners.mean(axis=0)
    spokes = corners - centre
    normal = np.cross(corners[1] - corners[0], corners[2] - corners[0])
    normal *= np.sign(normal @ centre) / np.linalg.norm(normal)
    lengths = np.linalg.norm(spokes, axis=1).round(6)
    is_square = len(corners) == 4 and lengths.min() == lengths.max()
    # A label points at the sharpest corner, or on a square at an edge.
    up = spokes[0] + spokes[1] if is_square else spokes[lengths.argmax()]
    down = -up / np.linalg.norm(up)
    right = np.cross(down, normal)
    in_order = np.arctan2(spokes @ down, spokes @ right).argsort()
    return Face(corners[in_order], centre, np.array([right, down, normal]))
