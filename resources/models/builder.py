"""What the built-in models are made with in Blender. Z is up here."""

import math
import sys
from collections.abc import Callable
from pathlib import Path

import bmesh
import bpy
from mathutils import Matrix, Vector

Point = tuple[float, float, float]
Weights = Callable[[Vector], dict[str, float]]

COLOURS: dict[str, Point] = {
    "steel": (0.62, 0.65, 0.7),
    "iron": (0.11, 0.11, 0.12),
    "tabard": (0.5, 0.05, 0.04),
    "brass": (0.85, 0.6, 0.2),
    "leather": (0.16, 0.08, 0.035),
    "boards": (0.4, 0.24, 0.1),
    "frame": (0.15, 0.08, 0.04),
    "staves": (0.4, 0.24, 0.1),
    "stone": (0.7, 0.7, 0.66),
    "clay": (0.5, 0.17, 0.07),
    "leaves": (0.07, 0.22, 0.05),
    "gold": (0.95, 0.62, 0.1),
    "potion": (0.75, 0.03, 0.04),
    "cloth": (0.8, 0.75, 0.62),
    "rune": (0.1, 0.55, 0.95),
    "flame": (1, 0.7, 0.3),
    "blanket": (0.1, 0.17, 0.3),
    "bark": (0.12, 0.075, 0.045),
}
METAL_ROUGHNESS: dict[str, float] = {"steel": 0.3, "iron": 0.5, "brass": 0.32, "gold": 0.25}


class Builder:
    """One mesh, put together from turned and square pieces."""

    def __init__(self, name: str) -> None:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        self.object = bpy.data.objects.new(name, bpy.data.meshes.new(name))
        bpy.context.collection.objects.link(self.object)
        self.mesh = bmesh.new()
        self.uv = self.mesh.loops.layers.uv.new()
        self.deform = self.mesh.verts.layers.deform.new()

    def piece(
        self, material: str, rings: list[list[Vector]], weights: Weights | None, smooth: bool, capped: bool = True
    ) -> None:
        """Joins rings of points, from the bottom up."""
        materials = self.object.data.materials
        if material not in materials:
            materials.append(bpy.data.materials.new(material))
            materials[material].diffuse_color = (*COLOURS[material], 1)
            materials[material].roughness = METAL_ROUGHNESS.get(material, 1)
            materials[material].metallic = material in METAL_ROUGHNESS
        rows = [[self.mesh.verts.new(point) for point in ring] for ring in rings]
        for vertex in (vertex for row in rows for vertex in row if weights):
            for bone, weight in weights(vertex.co).items():
                groups = self.object.vertex_groups
                vertex[self.deform][(groups.get(bone) or groups.new(name=bone)).index] = weight
        sides = [
            (low[i - 1], low[i], high[i], high[i - 1]) for low, high in zip(rows, rows[1:]) for i in range(len(low))
        ]
        for corners in [*sides, rows[0][::-1], rows[-1]] if capped else sides:
            face = self.mesh.faces.new(corners)
            face.material_index = materials.find(material)
            face.smooth = smooth
            face.normal_update()
            # A texture covers 2 m, as it does on the level.
            u, v = sorted(sorted(range(3), key=lambda axis: abs(face.normal[axis]))[:2])
            for loop in face.loops:
                loop[self.uv].uv = (
                    (loop.vert.co[v] / 2, loop.vert.co[u] / 2) if smooth else (loop.vert.co[u] / 2, loop.vert.co[v] / 2)
                )

    def turned(
        self,
        material: str,
        profile: list[tuple[float, float]],
        at: tuple[float, float] = (0, 0),
        depth: float = 1,
        weights: Weights | None = None,
        sides: int = 12,
        capped: bool = True,
    ) -> None:
        """The profile is pairs of radius and height."""
        angles = [math.tau * side / sides for side in range(sides)]
        rings = [
            [Vector((at[0] + r * math.cos(a), at[1] + r * depth * math.sin(a), z)) for a in angles] for r, z in profile
        ]
        self.piece(material, rings, weights, True, capped)

    def box(self, material: str, middle: Point, size: Point, weights: Weights | None = None) -> None:
        corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        rings = [[Vector(middle) + Vector((x, y, z)) * Vector(size) / 2 for x, y in corners] for z in (-1, 1)]
        self.piece(material, rings, weights, False)

    def move_from(self, first: int, matrix: Matrix) -> None:
        """Transforms the vertices that were added since there were `first`."""
        for vertex in list(self.mesh.verts)[first:]:
            vertex.co = matrix @ vertex.co

    def ring(self, material: str, radius: float, thickness: float, sides: int = 16, around: int = 8) -> None:
        """A torus around Z."""
        turns = [math.tau * step / around - math.pi for step in range(around + 1)]
        profile = [(radius + thickness * math.cos(turn), thickness * math.sin(turn)) for turn in turns]
        self.turned(material, profile, sides=sides, capped=False)

    def finish(self) -> bpy.types.Object:
        self.mesh.to_mesh(self.object.data)
        self.object.data.use_auto_smooth = True
        self.object.data.auto_smooth_angle = math.radians(50)
        return self.object


def export(builds: list[Callable[[], None]]) -> None:
    """Writes each as FBX, into the folder that is given last on Blender's command line."""
    for build in builds:
        build()
        path = Path(sys.argv[-1]) / f"{build.__name__.replace('_', '-')}.fbx"
        bpy.ops.export_scene.fbx(filepath=str(path), add_leaf_bones=False, bake_anim_simplify_factor=0)
