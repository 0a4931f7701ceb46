"""Builds the built-in models in Blender and exports each as FBX into the folder given last. Run it through `make`.

Z is up here, and the character faces -Y, as is usual in Blender.
"""

import math
import sys
from collections.abc import Callable
from pathlib import Path

import bmesh
import bpy
from mathutils import Euler, Vector

Point = tuple[float, float, float]
Weights = Callable[[Vector], dict[str, float]]

COLOURS: dict[str, Point] = {
    "steel": (0.48, 0.52, 0.58),
    "iron": (0.05, 0.05, 0.06),
    "tabard": (0.5, 0.05, 0.04),
    "brass": (0.75, 0.5, 0.12),
    "leather": (0.16, 0.08, 0.035),
    "boards": (0.4, 0.24, 0.1),
    "frame": (0.15, 0.08, 0.04),
    "staves": (0.4, 0.24, 0.1),
    "stone": (0.7, 0.7, 0.66),
    "clay": (0.5, 0.17, 0.07),
    "leaves": (0.07, 0.22, 0.05),
}


class Builder:
    """One mesh, put together from turned and square pieces."""

    def __init__(self, name: str) -> None:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        self.object = bpy.data.objects.new(name, bpy.data.meshes.new(name))
        bpy.context.collection.objects.link(self.object)
        self.mesh = bmesh.new()
        self.uv = self.mesh.loops.layers.uv.new()
        self.deform = self.mesh.verts.layers.deform.new()

    def piece(self, material: str, rings: list[list[Vector]], weights: Weights | None, smooth: bool) -> None:
        """Joins rings of points, from the bottom up, and closes both ends."""
        materials = self.object.data.materials
        if material not in materials:
            materials.append(bpy.data.materials.new(material))
            materials[material].diffuse_color = (*COLOURS[material], 1)
        rows = [[self.mesh.verts.new(point) for point in ring] for ring in rings]
        for vertex in (vertex for row in rows for vertex in row if weights):
            for bone, weight in weights(vertex.co).items():
                groups = self.object.vertex_groups
                vertex[self.deform][(groups.get(bone) or groups.new(name=bone)).index] = weight
        sides = [
            (low[i - 1], low[i], high[i], high[i - 1]) for low, high in zip(rows, rows[1:]) for i in range(len(low))
        ]
        for corners in [*sides, rows[0][::-1], rows[-1]]:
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
    ) -> None:
        """The profile is pairs of radius and height."""
        angles = [math.tau * side / sides for side in range(sides)]
        rings = [
            [Vector((at[0] + r * math.cos(a), at[1] + r * depth * math.sin(a), z)) for a in angles] for r, z in profile
        ]
        self.piece(material, rings, weights, True)

    def box(self, material: str, middle: Point, size: Point, weights: Weights | None = None) -> None:
        corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        rings = [[Vector(middle) + Vector((x, y, z)) * Vector(size) / 2 for x, y in corners] for z in (-1, 1)]
        self.piece(material, rings, weights, False)

    def finish(self) -> bpy.types.Object:
        self.mesh.to_mesh(self.object.data)
        self.object.data.use_auto_smooth = True
        self.object.data.auto_smooth_angle = math.radians(50)
        return self.object


def along(*joints: str | float) -> Weights:
    """Bones from the bottom up, with the height of the joint between each two. Weights blend across a joint."""

    def weights(point: Vector) -> dict[str, float]:
        shares = [1.0, *(min(max((point.z - float(z)) / 0.12 + 0.5, 0), 1) for z in joints[1::2]), 0.0]
        return {str(bone): a - b for bone, a, b in zip(joints[::2], shares, shares[1:]) if a > b}

    return weights


def warden_mesh() -> bpy.types.Object:
    body = Builder("Body")
    trunk, head = along("hips", 1.1, "chest"), along("head")
    body.turned("tabard", [(0.235, 0.72), (0.2, 0.92), (0.165, 1.04), (0.18, 1.14)], depth=0.75, weights=trunk)
    body.turned("leather", [(0.185, 0.99), (0.178, 1.06)], depth=0.78, weights=trunk)
    body.box("brass", (0, -0.145, 1.025), (0.07, 0.02, 0.06), trunk)
    body.turned(
        "steel", [(0.18, 1.12), (0.225, 1.28), (0.225, 1.4), (0.15, 1.48), (0.07, 1.5)], depth=0.72, weights=trunk
    )
    body.turned("iron", [(0.065, 1.46), (0.065, 1.56)], weights=along("chest", 1.51, "head"))
    body.turned(
        "steel", [(0.125, 1.52), (0.118, 1.58), (0.12, 1.7), (0.085, 1.77), (0.02, 1.8)], depth=1.1, weights=head
    )
    body.box("iron", (0, -0.1, 1.665), (0.16, 0.07, 0.025), head)
    body.box("brass", (0, -0.128, 1.62), (0.022, 0.022, 0.19), head)
    body.box("tabard", (0, 0.03, 1.8), (0.03, 0.22, 0.09), head)
    for x, side in ((1, "L"), (-1, "R")):
        leg, arm = along(f"foot.{side}", 0.1, f"shin.{side}", 0.5, f"thigh.{side}"), along(
            f"forearm.{side}", 1.15, f"arm.{side}"
        )
        body.turned(
            "iron", [(0.05, 0.08), (0.06, 0.42), (0.062, 0.5), (0.07, 0.58), (0.085, 0.9)], (0.1 * x, 0), weights=leg
        )
        body.turned(
            "steel",
            [(0.06, 0.14), (0.078, 0.34), (0.072, 0.44), (0.082, 0.5), (0.07, 0.55)],
            (0.1 * x, -0.005),
            weights=leg,
        )
        body.box("leather", (0.1 * x, -0.045, 0.05), (0.115, 0.26, 0.1), along(f"foot.{side}"))
        body.turned(
            "iron", [(0.04, 0.9), (0.047, 1.08), (0.047, 1.15), (0.052, 1.22), (0.058, 1.4)], (0.28 * x, 0), weights=arm
        )
        body.turned("steel", [(0.048, 0.93), (0.063, 1.1)], (0.28 * x, 0), weights=arm)
        body.turned("leather", [(0.025, 0.79), (0.05, 0.83), (0.045, 0.93)], (0.28 * x, 0), weights=arm)
        body.turned("brass", [(0.1, 1.33), (0.095, 1.41), (0.06, 1.47), (0.01, 1.485)], (0.265 * x, 0), weights=arm)
    return body.finish()


def warden_rig() -> bpy.types.Object:
    rig = bpy.data.objects.new("Warden", bpy.data.armatures.new("Warden"))
    bpy.context.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    bones = [("hips", "", 0.0, 0.92), ("chest", "hips", 0.0, 1.1), ("head", "chest", 0.0, 1.51)]
    for x, s in ((1, "L"), (-1, "R")):
        bones += [
            (f"thigh.{s}", "hips", 0.1 * x, 0.9),
            (f"shin.{s}", f"thigh.{s}", 0.1 * x, 0.5),
            (f"foot.{s}", f"shin.{s}", 0.1 * x, 0.1),
            (f"arm.{s}", "chest", 0.28 * x, 1.41),
            (f"forearm.{s}", f"arm.{s}", 0.28 * x, 1.15),
        ]
    for name, parent, x, z in bones:
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = (x, 0, z), (x, 0.1, z)  # Along Y, so that each has the world's axes.
        bone.parent = rig.data.edit_bones.get(parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def idle(phase: float) -> dict[str, Point]:
    """Degrees about X, Y and Z for each bone. Positive X swings a limb backwards."""
    breath = math.sin(2 * phase)
    pose = {"chest": (1.5 * breath, 0, 4 * math.sin(phase)), "head": (-breath, 0, 28 * math.sin(phase))}
    for x, side in ((1, "L"), (-1, "R")):
        pose |= {f"arm.{side}": (2 * breath, -x * (5 + breath), 0), f"forearm.{side}": (-14 - 3 * breath, 0, 0)}
    return pose


def walk(phase: float) -> dict[str, Point]:
    pose = {
        "hips": (0, 0, -5 * math.sin(phase)),
        "chest": (4, 0, 11 * math.sin(phase)),
        "head": (-3, 0, -6 * math.sin(phase)),
    }
    for x, side in ((1, "L"), (-1, "R")):
        swing, lift = x * math.sin(phase), max(x * math.cos(phase + 0.5), 0)
        pose |= {
            f"thigh.{side}": (-26 * swing - 10 * lift, 0, 0),
            f"shin.{side}": (4 + 52 * lift**2, 0, 0),
            f"foot.{side}": (10 * swing - 8 * lift, 0, 0),
            f"arm.{side}": (24 * swing, -5 * x, 0),
            f"forearm.{side}": (-24 + 12 * swing, 0, 0),
        }
    return pose


def warden() -> None:
    body, rig = warden_mesh(), warden_rig()
    body.parent = rig
    body.modifiers.new("Skin", "ARMATURE").object = rig
    bpy.context.scene.render.fps = 30
    for motion, frames, dip in ((idle, 120, 0.0), (walk, 30, 0.05)):
        rig.animation_data_create().action = bpy.data.actions.new(motion.__name__)
        for frame in range(frames + 1):
            phase = math.tau * frame / frames
            for bone in rig.pose.bones:
                bone.rotation_quaternion = Euler(
                    [math.radians(a) for a in motion(phase).get(bone.name, (0, 0, 0))]
                ).to_quaternion()
                bone.location.z = -dip * math.sin(phase) ** 2 if bone.name == "hips" else 0
                for path in ("rotation_quaternion", "location"):
                    bone.keyframe_insert(path, frame=frame)
    rig.animation_data.action = None
    for bone in rig.pose.bones:
        bone.matrix_basis.identity()


def crate() -> None:
    made = Builder("Crate")
    made.box("boards", (0, 0, 0.4), (0.74, 0.74, 0.74))
    for a in (-0.355, 0.355):
        for b in (-0.355, 0.355):
            made.box("frame", (a, b, 0.4), (0.09, 0.09, 0.8))
            made.box("frame", (a, 0, 0.4 + b), (0.09, 0.62, 0.09))
            made.box("frame", (0, a, 0.4 + b), (0.62, 0.09, 0.09))
    made.finish()


def barrel() -> None:
    made = Builder("Barrel")

    def radius(z: float) -> float:
        return 0.34 - 0.32 * (z - 0.45) ** 2

    made.turned("staves", [(radius(0.15 * i), 0.15 * i) for i in range(7)] + [(0.25, 0.9), (0.25, 0.87)], sides=16)
    for z in (0.06, 0.27, 0.58, 0.79):
        made.turned("iron", [(radius(z) + 0.008, z), (radius(z + 0.05) + 0.008, z + 0.05)], sides=16)
    made.finish()


def bench() -> None:
    made = Builder("Bench")
    made.box("stone", (0, 0, 0.41), (1.6, 0.46, 0.08))
    for x in (-0.55, 0.55):
        made.box("stone", (x, 0, 0.215), (0.12, 0.32, 0.31))
        made.box("stone", (x, 0, 0.03), (0.2, 0.4, 0.06))
    made.finish()


def urn() -> None:
    made = Builder("Urn")
    made.turned(
        "clay",
        [
            (0.18, 0),
            (0.17, 0.05),
            (0.11, 0.1),
            (0.22, 0.25),
            (0.28, 0.42),
            (0.25, 0.54),
            (0.3, 0.58),
            (0.3, 0.62),
            (0.24, 0.62),
        ],
        sides=16,
    )
    made.turned("leaves", [(0.16, 0.6), (0.31, 0.75), (0.33, 0.92), (0.25, 1.15), (0.13, 1.38), (0.01, 1.52)], sides=9)
    made.finish()


for build in (warden, crate, barrel, bench, urn):
    build()
    bpy.ops.export_scene.fbx(
        filepath=str(Path(sys.argv[-1]) / f"{build.__name__}.fbx"), add_leaf_bones=False, bake_anim_simplify_factor=0
    )
