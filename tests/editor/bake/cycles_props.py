"""Writes cycles-props.tsv: what Blender Cycles finds on a ball and a box in the room of cycles-props.tcl.

blender -b --factory-startup -noaudio -P cycles_props.py
"""

from pathlib import Path

import bpy
from mathutils import Vector

Point = tuple[float, float, float]

BALL: Point = (4.0, 1.5, 5.0)
# A ball that moves is not in the bake, so it must be small enough to leave the room's light as it is.
RADII: dict[str, float] = {"ball": 0.6, "small-ball": 0.2}
ON_BALL: list[Point] = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1), (1, 1, 1), (-1, -1, 1), (-1, 0, -1)]
ON_BOX: list[tuple[Point, Point]] = [
    ((6.5, 1, 3.5), (0, 1, 0)),
    ((6, 0.5, 3.5), (-1, 0, 0)),
    ((7, 0.5, 3.5), (1, 0, 0)),
    ((6.5, 0.5, 4), (0, 0, 1)),
    ((6.5, 0.5, 3), (0, 0, -1)),
]


def z_up(point: Point | Vector) -> Vector:
    return Vector((point[0], -point[2], point[1]))


def matte(colour: Point) -> bpy.types.Material:
    material = bpy.data.materials.new("matte")
    material.use_nodes = True
    nodes = material.node_tree.nodes
    diffuse = nodes.new("ShaderNodeBsdfDiffuse")
    diffuse.inputs["Color"].default_value = (*colour, 1)
    material.node_tree.links.new(diffuse.outputs[0], nodes["Material Output"].inputs["Surface"])
    return material


def start_scene(radius: float) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.engine = "CYCLES"
    cycles = bpy.context.scene.cycles
    cycles.samples = 4096
    cycles.max_bounces = cycles.diffuse_bounces = 3
    cycles.sample_clamp_direct = cycles.sample_clamp_indirect = 0
    cycles.use_adaptive_sampling = cycles.use_denoising = False

    grey = matte((0.5, 0.5, 0.5))
    bpy.ops.mesh.primitive_cube_add(location=z_up((5, 2, 5)), scale=(3, 3, 2))
    room = bpy.context.object.data
    room.materials.append(grey)
    room.materials.append(matte((0.7, 0.05, 0.05)))
    min(room.polygons, key=lambda face: face.center.x).material_index = 1

    bpy.ops.mesh.primitive_uv_sphere_add(segments=96, ring_count=48, radius=radius, location=z_up(BALL))
    bpy.context.object.data.materials.append(grey)
    bpy.ops.mesh.primitive_cube_add(size=1, location=z_up((6.5, 0.5, 3.5)))
    bpy.context.object.data.materials.append(grey)

    bpy.ops.object.light_add(type="POINT", radius=0.1, location=z_up((6, 3, 6.5)))
    bpy.context.object.data.energy = 250


def light_at(point: Vector, normal: Vector) -> list[float]:
    """Bakes a square of two millimetres that floats just off the surface."""
    image = bpy.data.images.new("light", 8, 8, float_buffer=True)
    material = matte((0.5, 0.5, 0.5))
    material.node_tree.nodes.active = material.node_tree.nodes.new("ShaderNodeTexImage")
    material.node_tree.nodes.active.image = image
    turn = z_up(normal).to_track_quat("Z").to_euler()
    bpy.ops.mesh.primitive_plane_add(size=0.002, location=z_up(point + normal * 0.003), rotation=turn)
    bpy.context.object.data.materials.append(material)
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=0)
    bpy.ops.object.delete()
    return [sum(image.pixels[:][channel::4]) / 64 for channel in range(3)]


def row_for(name: str, point: Vector, normal: Vector) -> str:
    return "\t".join([name, *(f"{number:.4f}" for number in (*point, *normal, *light_at(point, normal)))])


def main() -> None:
    rows = ["on\tx\ty\tz\tnx\tny\tnz\tr\tg\tb"]
    for name, radius in RADII.items():
        start_scene(radius)
        for normal in (Vector(way).normalized() for way in ON_BALL):
            rows.append(row_for(name, Vector(BALL) + normal * radius, normal))
    start_scene(RADII["ball"])
    rows += [row_for("box", Vector(point), Vector(normal)) for point, normal in ON_BOX]
    Path(__file__).with_name("cycles-props.tsv").write_text("\n".join(rows) + "\n")


main()
