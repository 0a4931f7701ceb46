"""Builds the built-in models in Blender and exports each as FBX into the folder given last. Run it through `make`.

Z is up here, and the character faces -Y, as is usual in Blender.
"""

import math
from collections.abc import Callable

import bmesh
import bpy
from builder import Builder, Point, Weights, export
from mathutils import Euler, Matrix, Vector

Motion = Callable[[float], dict[str, Point]]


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


def animate(
    rig_name: str, body: bpy.types.Object, bones: list[tuple[str, str, Point]], clips: dict[str, tuple[Motion, int]]
) -> None:
    """Binds a mesh to bones, each with its parent and its place, and keys each motion for its number of frames."""
    rig = bpy.data.objects.new(rig_name, bpy.data.armatures.new(rig_name))
    bpy.context.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, parent, (x, y, z) in bones:
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = (x, y, z), (x, y + 0.1, z)  # Along Y, so that each has the world's axes.
        bone.parent = rig.data.edit_bones.get(parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    body.parent = rig
    body.modifiers.new("Skin", "ARMATURE").object = rig
    bpy.context.scene.render.fps = 30
    for name, (motion, frames) in clips.items():
        rig.animation_data_create().action = bpy.data.actions.new(name)
        for frame in range(frames + 1):
            pose = motion(math.tau * frame / frames)
            for bone in rig.pose.bones:
                bone.rotation_quaternion = Euler(
                    [math.radians(a) for a in pose.get(bone.name, (0, 0, 0))]
                ).to_quaternion()
                bone.location = pose.get(f"{bone.name} shift", (0, 0, 0))
                for path in ("rotation_quaternion", "location"):
                    bone.keyframe_insert(path, frame=frame)
    rig.animation_data.action = None
    for bone in rig.pose.bones:
        bone.matrix_basis.identity()


def held(pose: dict[str, Point]) -> tuple[Motion, int]:
    """A clip of one pose. The change from one to another is the cross-fade."""
    return lambda _: pose, 2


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
        "hips shift": (0, 0, -0.05 * math.sin(phase) ** 2),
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


def strike(phase: float) -> dict[str, Point]:
    """The fist goes up, and lands halfway through."""
    raised = math.sin(phase * 1.1) ** 0.5 if phase < math.pi / 1.1 else 0
    lunge = math.exp(-((phase - math.pi) ** 2))
    return {
        "chest": (18 * lunge - 6 * raised, 0, 25 * lunge - 20 * raised),
        "arm.R": (-130 * raised - 65 * lunge, 10, 0),
        "forearm.R": (-20 - 55 * raised, 0, 0),
        "arm.L": (-20, -12, 0),
        "forearm.L": (-70, 0, 0),
        "thigh.L": (-18, 0, 0),
        "shin.L": (18, 0, 0),
        "thigh.R": (10, 0, 0),
    }


def leg(side: str, ahead: float, up: float, hips: float) -> dict[str, Point]:
    """Puts the ankle that many metres ahead of the hip and above its rest, with the hips raised by `hips`."""
    down = 0.8 + hips - up
    bend = math.degrees(math.acos(min(math.hypot(ahead, down) / 0.8, 1)))
    swing = math.degrees(math.atan2(ahead, down))
    return {
        f"thigh.{side}": (-swing - bend, 0, 0),
        f"shin.{side}": (2 * bend, 0, 0),
        f"foot.{side}": (swing - bend + 150 * up, 0, 0),
    }


def stride(phase: float, reach: float, stance: float, lift: float, hips: float) -> dict[str, Point]:
    """Each foot is planted for the share `stance` of the cycle, and goes back at an even speed meanwhile."""
    pose = {"hips shift": (0.0, 0.0, hips)}
    for side, offset in (("L", 0.0), ("R", 0.5)):
        time = (phase / math.tau + offset) % 1
        swung = max(time - stance, 0) / (1 - stance)
        ahead = reach * (1 - 2 * time / stance) if time < stance else -reach * math.cos(math.pi * swung)
        pose |= leg(side, ahead, lift * math.sin(math.pi * swung), hips)
    return pose


def arms(swing: float, spread: float, elbow: float, raised: float = 0) -> dict[str, Point]:
    pose: dict[str, Point] = {}
    for x, side in ((1, "L"), (-1, "R")):
        pose |= {f"arm.{side}": (x * swing - raised, -x * spread, 0), f"forearm.{side}": (-elbow, 0, 0)}
    return pose


def run(phase: float) -> dict[str, Point]:
    hips = -0.08 - 0.025 * math.sin(2 * phase)
    trunk: dict[str, Point] = {"chest": (13, 0, 10 * math.cos(phase)), "head": (-9, 0, -7 * math.cos(phase))}
    return stride(phase, 0.39, 0.26, 0.3, hips) | arms(42 * math.cos(phase), 7, 80) | trunk


def sneak(phase: float) -> dict[str, Point]:
    return stride(phase, 0.3, 0.5, 0.1, -0.48) | stooped(phase)


def stooped(phase: float) -> dict[str, Point]:
    return arms(10 * math.cos(phase), 10, 65, 45) | {"chest": (55, 0, 0), "head": (-35, 0, 0)}


def crouch(phase: float) -> dict[str, Point]:
    hips = -0.52 + 0.006 * math.sin(phase)
    return leg("L", 0.16, 0, hips) | leg("R", -0.08, 0, hips) | stooped(math.pi / 2) | {"hips shift": (0, 0, hips)}


def fall(phase: float) -> dict[str, Point]:
    flail = math.sin(phase)
    return leg("L", 0.16 + 0.05 * flail, 0.14, 0) | leg("R", -0.1, 0.08, 0) | arms(12 * flail, 55, 35, 15)


def climb(phase: float) -> dict[str, Point]:
    rung = math.sin(phase)
    legs = leg("L", 0.2, 0.22 + 0.18 * rung, 0) | leg("R", 0.2, 0.22 - 0.18 * rung, 0)
    return legs | arms(28 * rung, 4, 55, 100) | {"head": (-18, 0, 0)}


def swim(phase: float) -> dict[str, Point]:
    pull, kick = math.sin(phase), math.sin(2 * phase)
    legs = leg("L", 0.14 * kick, 0.06, 0) | leg("R", -0.14 * kick, 0.06, 0)
    stroke = arms(0, 30 + 25 * math.cos(phase), 35 - 25 * pull, 115 + 45 * pull)
    return legs | stroke | {"hips": (62, 0, 0), "head": (-48, 0, 0)}


def warden() -> None:
    bones = [("hips", "", (0.0, 0.0, 0.92)), ("chest", "hips", (0, 0, 1.1)), ("head", "chest", (0, 0, 1.51))]
    for x, s in ((1, "L"), (-1, "R")):
        bones += [
            (f"thigh.{s}", "hips", (0.1 * x, 0, 0.9)),
            (f"shin.{s}", f"thigh.{s}", (0.1 * x, 0, 0.5)),
            (f"foot.{s}", f"shin.{s}", (0.1 * x, 0, 0.1)),
            (f"arm.{s}", "chest", (0.28 * x, 0, 1.41)),
            (f"forearm.{s}", f"arm.{s}", (0.28 * x, 0, 1.15)),
        ]
    fallen = {
        "hips": (-90, 0, 0),
        "hips shift": (0, 0.1, -0.76),
        "head": (0, 0, 35),
        "arm.L": (8, -50, 0),
        "arm.R": (8, 25, 0),
        "thigh.L": (0, -12, 0),
        "thigh.R": (-20, 8, 0),
        "shin.R": (45, 0, 0),
    }
    animate(
        "Warden",
        warden_mesh(),
        bones,
        {
            "idle": (idle, 120),
            "walk": (walk, 30),
            "strike": (strike, 30),
            "fallen": held(fallen),
            "run": (run, 20),
            "jump": held(leg("L", 0.3, 0.32, 0) | leg("R", -0.3, 0.12, 0) | arms(40, 15, 70, 20)),
            "fall": (fall, 24),
            "crouch": (crouch, 90),
            "sneak": (sneak, 24),
            "climb": (climb, 24),
            "swim": (swim, 42),
        },
    )


def lever() -> None:
    made, base, arm = Builder("Lever"), along("base"), along("arm")
    made.box("stone", (0, 0, 0.06), (0.44, 0.44, 0.12), base)
    made.box("stone", (0, 0, 0.46), (0.3, 0.3, 0.7), base)
    made.box("iron", (0, 0, 0.84), (0.36, 0.36, 0.06), base)
    for x in (-0.06, 0.06):
        made.box("brass", (x, 0, 0.92), (0.04, 0.2, 0.12), base)
    made.turned("steel", [(0.022, 0.88), (0.018, 1.32)], weights=arm)
    made.turned("tabard", [(0.02, 1.3), (0.05, 1.33), (0.05, 1.38), (0.02, 1.41)], weights=arm)
    bones = [("base", "", (0.0, 0.0, 0.0)), ("arm", "base", (0, 0, 0.92))]
    animate("Rig", made.finish(), bones, {"off": held({"arm": (-32, 0, 0)}), "on": held({"arm": (32, 0, 0)})})


def target() -> None:
    made, base, disc = Builder("Target"), along("base"), along("disc")
    for index, material in enumerate(("tabard", "cloth", "tabard", "cloth", "gold")):
        made.turned(
            material, [(0.45 - 0.09 * index, 0), (0.45 - 0.09 * index, 0.04 + 0.004 * index)], weights=disc, sides=24
        )
    made.move_from(0, Matrix.Translation((0, -0.03, 1.25)) @ Matrix.Rotation(math.pi / 2, 4, "X"))
    made.box("frame", (0, 0, 0.04), (0.6, 0.4, 0.08), base)
    made.box("frame", (0, 0, 0.43), (0.09, 0.06, 0.74), base)
    made.box("iron", (0, 0, 0.8), (0.14, 0.09, 0.08), base)
    bones = [("base", "", (0.0, 0.0, 0.0)), ("disc", "base", (0, 0, 0.8))]
    animate("Rig", made.finish(), bones, {"up": held({}), "down": held({"disc": (-85, 0, 0)})})


def key() -> None:
    made = Builder("Key")
    made.ring("gold", 0.1, 0.026)
    made.move_from(0, Matrix.Translation((0, 0, 1.15)) @ Matrix.Rotation(math.pi / 2, 4, "X"))
    made.turned("gold", [(0.024, 0.68), (0.024, 0.98), (0.045, 1), (0.024, 1.05)])
    for z, length in ((0.71, 0.12), (0.79, 0.09)):
        made.box("gold", (length / 2, 0, z), (length, 0.03, 0.045))
    made.finish()


def flask() -> None:
    made = Builder("Flask")
    made.turned("potion", [(0.08, 0.3), (0.15, 0.37), (0.17, 0.46), (0.13, 0.56), (0.05, 0.62)], depth=0.7, sides=16)
    made.turned("brass", [(0.05, 0.61), (0.042, 0.69), (0.06, 0.71)])
    made.turned("boards", [(0.035, 0.7), (0.04, 0.76)])
    for size in ((0.14, 0.25, 0.04), (0.04, 0.25, 0.14)):
        made.box("cloth", (0, 0, 0.46), size)
    made.finish()


def teleporter() -> None:
    made = Builder("Teleporter")
    made.turned("stone", [(0.85, 0), (0.78, 0.06)], sides=8)
    made.turned("iron", [(0.62, 0.05), (0.62, 0.07)], sides=24)
    for radius, z in ((0.55, 0.07), (0.3, 0.07)):
        first = len(made.mesh.verts)
        made.ring("rune", radius, 0.03, sides=24)
        made.move_from(first, Matrix.Translation((0, 0, z)))
    made.finish()


def crossbow() -> None:
    made = Builder("Crossbow")
    made.turned("steel", [(0.001, -0.4), (0.014, -0.35), (0.005, -0.35), (0.005, 0)], sides=6)
    made.move_from(0, Matrix.Translation((0, 0, 0.038)) @ Matrix.Rotation(-math.pi / 2, 4, "X"))
    made.box("boards", (0, -0.04, 0), (0.045, 0.6, 0.06))
    made.box("leather", (0, 0.2, -0.02), (0.055, 0.2, 0.09))
    made.box("brass", (0, 0.01, 0.005), (0.052, 0.05, 0.07))
    made.box("iron", (0, -0.3, 0), (0.06, 0.05, 0.07))
    for side in (-1, 1):
        for material, path, thick, high in (
            ("steel", [(0.24 * t / 5, -0.3 + 0.11 * (t / 5) ** 2) for t in range(6)], 0.006, 0.016),
            ("cloth", [(0, 0), (0.24, -0.19)], 0.003, 0.003),
        ):
            corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)][::side]
            made.piece(
                material,
                [[Vector((side * x, y + a * thick, 0.03 + b * high)) for a, b in corners] for x, y in path],
                None,
                False,
            )
    made.finish()


def brazier() -> None:
    made = Builder("Brazier")
    made.turned(
        "iron", [(0.24, 0), (0.2, 0.05), (0.05, 0.12), (0.04, 0.8), (0.12, 0.88), (0.28, 1.02), (0.3, 1.1), (0.26, 1.1)]
    )
    for x, y, height in ((0, 0, 0.42), (0.11, 0.05, 0.26), (-0.1, 0.07, 0.3), (0, -0.12, 0.22)):
        made.turned(
            "flame", [(0.1, 1.08), (0.11, 1.15), (0.05, 1.1 + height * 0.6), (0.003, 1.1 + height)], (x, y), sides=7
        )
    made.finish()


def torch() -> None:
    """Its origin is where a hand holds it."""
    made = Builder("Torch")
    made.turned("frame", [(0.012, -0.16), (0.018, 0), (0.024, 0.3)], sides=8)
    made.turned("iron", [(0.026, 0.24), (0.03, 0.27)], sides=8)
    made.turned("leather", [(0.028, 0.27), (0.042, 0.3), (0.042, 0.36), (0.03, 0.38)], sides=8)
    for x, y, height in ((0, 0, 0.22), (0.018, 0.01, 0.13), (-0.016, -0.012, 0.15)):
        made.turned(
            "flame", [(0.025, 0.37), (0.034, 0.41), (0.016, 0.38 + height * 0.6), (0.002, 0.38 + height)], (x, y), sides=7
        )
    made.finish()


def torus() -> None:
    made = Builder("Torus")
    made.ring("stone", 0.75, 0.3, sides=64, around=32)
    # Once around the tube and three times around the ring, with no seam in a tiling material.
    made.mesh.verts.index_update()
    for face in made.mesh.faces:
        columns = [loop.vert.index % 64 for loop in face.loops]
        for loop, column in zip(face.loops, columns):
            loop[made.uv].uv = (3 * (column + 64 * (max(columns) - column > 1)) / 64, loop.vert.index // 64 / 32)
    bmesh.ops.remove_doubles(made.mesh, verts=made.mesh.verts, dist=1e-5)
    made.move_from(0, Matrix.Translation((0, 0, 1.05)) @ Matrix.Rotation(math.pi / 2, 4, "X"))
    made.finish()


def ball(radius: float, z: float, first: int = 0) -> list[tuple[float, float]]:
    return [
        (max(radius * math.sin(math.pi * i / 16), 1e-4), z - radius * math.cos(math.pi * i / 16))
        for i in range(first, 17)
    ]


FOOT = [(0.2, 0), (0.21, 0.02), (0.21, 0.06), (0.18, 0.09), (0.13, 0.13), (0.1, 0.2)]


def orb() -> None:
    made = Builder("Orb")
    made.turned("stone", ball(0.4, 0.4), sides=32)
    for face in made.mesh.faces:  # Longitude and latitude, so that a material shows with no seam.
        middle = face.calc_center_median()
        for loop in face.loops:
            x, y, z = loop.vert.co
            turn = math.atan2(middle.x * y - middle.y * x, middle.x * x + middle.y * y) if math.hypot(x, y) > 1e-3 else 0
            longitude = math.atan2(middle.y, middle.x) + turn
            loop[made.uv].uv = (longitude / math.tau, math.atan2(z - 0.4, math.hypot(x, y)) / math.tau)
    made.finish()


def pawn() -> None:
    made = Builder("Pawn")
    made.turned(
        "stone", [*FOOT, (0.075, 0.32), (0.065, 0.42), (0.12, 0.44), (0.12, 0.46), *ball(0.125, 0.58, 3)], sides=32
    )
    made.finish()


def queen() -> None:
    made = Builder("Queen")
    stem = [
        (0.08, 0.36),
        (0.065, 0.55),
        (0.06, 0.68),
        (0.125, 0.71),
        (0.125, 0.73),
        (0.07, 0.76),
        (0.09, 0.86),
        (0.145, 0.96),
        (0.1, 0.97),
    ]
    made.turned("stone", [*FOOT, *stem, *ball(0.05, 1.04, 4)], sides=32)
    made.finish()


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


export([warden, lever, target, key, flask, teleporter, crossbow, brazier, torch])
export([torus, orb, pawn, queen, crate, barrel, bench, urn])
