"""Builds the built-in furniture and plants in Blender. Run it through `make`. Their fronts face -Y."""

import math
import random

from builder import Builder, Point, export
from mathutils import Vector, noise


def legs(made: Builder, width: float, depth: float, height: float, thickness: float) -> None:
    for x in (-width / 2, width / 2):
        for y in (-depth / 2, depth / 2):
            made.box("frame", (x, y, height / 2), (thickness, thickness, height))


def table() -> None:
    made = Builder("Table")
    legs(made, 1.3, 0.66, 0.7, 0.08)
    made.box("frame", (0, 0, 0.65), (1.3, 0.66, 0.1))
    made.box("boards", (0, 0, 0.73), (1.6, 0.9, 0.06))
    made.turned("clay", [(0.05, 0.76), (0.085, 0.84), (0.04, 0.95), (0.055, 1.0)], (0.3, 0.1))
    made.turned("clay", [(0.07, 0.76), (0.14, 0.82), (0.13, 0.82), (0.06, 0.78)], (-0.3, -0.08))
    made.finish()


def chair() -> None:
    made = Builder("Chair")
    legs(made, 0.37, 0.37, 0.43, 0.045)
    made.box("boards", (0, 0, 0.445), (0.46, 0.46, 0.035))
    for x in (-0.185, 0.185):
        made.box("frame", (x, 0.185, 0.7), (0.045, 0.045, 0.5))
    for z in (0.68, 0.87):
        made.box("boards", (0, 0.185, z), (0.33, 0.025, 0.1))
    made.finish()


def bed() -> None:
    made = Builder("Bed")
    legs(made, 1.1, 2, 0.6, 0.09)
    made.box("frame", (0, 0, 0.27), (1.1, 2, 0.14))
    made.box("boards", (0, 1, 0.65), (1.1, 0.05, 0.7))
    made.box("boards", (0, -1, 0.43), (1.02, 0.05, 0.24))
    made.box("cloth", (0, 0, 0.41), (1.02, 1.92, 0.14))
    made.box("blanket", (0, -0.28, 0.41), (1.08, 1.34, 0.19))
    made.box("cloth", (0, 0.72, 0.53), (0.7, 0.36, 0.1))
    made.finish()


def shelf() -> None:
    made = Builder("Shelf")
    chance = random.Random(1)
    for x in (-0.58, 0.58):
        made.box("frame", (x, 0, 0.9), (0.04, 0.34, 1.8))
    made.box("frame", (0, 0.16, 0.9), (1.12, 0.02, 1.8))
    for z in (0.08, 0.52, 0.94, 1.36, 1.78):
        made.box("boards", (0, -0.01, z), (1.12, 0.32, 0.035))
    for z, start in ((0.54, -0.5), (0.96, -0.1), (1.38, -0.5)):
        for book in range(9):
            height = chance.uniform(0.22, 0.32)
            cover = chance.choice(["tabard", "leather", "blanket", "leaves"])
            made.box(cover, (start + 0.066 * book, 0, z + height / 2), (0.06, 0.2, height))
    for x, z in ((0.33, 0.54), (-0.38, 0.96), (0, 0.1)):
        made.turned("clay", [(0.06, z), (0.11, z + 0.12), (0.06, z + 0.24), (0.075, z + 0.27)], (x, 0))
    made.finish()


def add_lantern(made: Builder, x: float, z: float) -> None:
    """Its foot is at that height."""
    made.turned("flame", [(0.07, z + 0.02), (0.12, z + 0.28)], (x, 0), sides=6)
    made.turned("iron", [(0.01, z - 0.03), (0.08, z), (0.08, z + 0.03)], (x, 0), sides=6)
    made.turned("iron", [(0.16, z + 0.27), (0.04, z + 0.38), (0.012, z + 0.4), (0.012, z + 0.55)], (x, 0), sides=6)


def lantern() -> None:
    made = Builder("Lantern")
    add_lantern(made, 0, 0.03)
    made.finish()


def lamp_post() -> None:
    made = Builder("LampPost")
    made.turned("iron", [(0.13, 0), (0.11, 0.3), (0.05, 0.45), (0.035, 3.5), (0.06, 3.55), (0.005, 3.7)], sides=8)
    made.box("iron", (0.3, 0, 3.35), (0.72, 0.035, 0.035))
    add_lantern(made, 0.58, 2.8)
    made.finish()


def add_foliage(made: Builder, middle: Point, radius: float, height: float, taper: float = 0) -> None:
    """A lumpy ball, which `taper` narrows towards its top."""
    rings = []
    for row in range(11):
        up = -math.cos(math.pi * row / 10)
        across = max(math.sqrt(1 - up * up) * (1 - taper * up), 0.02) * radius
        ring = []
        for side in range(12):
            angle = math.tau * (side + row / 2) / 12
            offset = Vector((across * math.cos(angle), across * math.sin(angle), up * height / 2))
            ring.append(Vector(middle) + offset * (1 + 0.22 * noise.noise((Vector(middle) + offset) * 1.6 / radius)))
        rings.append(ring)
    made.piece("leaves", rings, None, True)


def cypress() -> None:
    made = Builder("Cypress")
    made.turned("bark", [(0.2, -0.4), (0.14, 0.2), (0.12, 1.2)], sides=7)
    add_foliage(made, (0, 0, 3.7), 0.8, 6.2, taper=0.55)
    made.finish()


def tree() -> None:
    made = Builder("Tree")
    made.turned("bark", [(0.36, -0.4), (0.22, 0.3), (0.17, 1.8), (0.22, 3)], sides=8)
    add_foliage(made, (0, 0, 4.4), 1.5, 2.6)
    for bough in range(5):
        angle = math.tau * bough / 5
        add_foliage(made, (1.25 * math.cos(angle), 1.25 * math.sin(angle), 3.2 + 0.3 * (bough % 3)), 1.1, 1.8)
    made.finish()


def bush() -> None:
    made = Builder("Bush")
    for middle, radius in (((0, 0, 0.4), 0.55), ((0.45, 0.15, 0.25), 0.42), ((-0.35, -0.25, 0.25), 0.4)):
        add_foliage(made, middle, radius, 1.8 * radius)
    made.finish()


def bell() -> None:
    made = Builder("Bell")
    outside = [(0.5, 0), (0.42, 0.1), (0.32, 0.35), (0.27, 0.7), (0.18, 0.82), (0.05, 0.85)]
    made.turned("brass", [(0.2, 0.6), (0.45, 0), *outside], sides=20)
    made.turned("iron", [(0.03, -0.1), (0.07, -0.04), (0.02, 0.05), (0.02, 1)], sides=8)
    made.finish()


export([table, chair, bed, shelf, lantern, lamp_post, cypress, tree, bush, bell])
