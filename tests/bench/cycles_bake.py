"""Bakes the scene that bake_bench.cpp wrote with Blender Cycles, and prints its CPU time and its mean light.

blender -b --factory-startup -noaudio -P cycles_bake.py -- SCENE.json
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import bpy


def z_up(point: list[float]) -> tuple[float, float, float]:
    return point[0], -point[2], point[1]


def add_level(scene: dict[str, Any], image: bpy.types.Image) -> None:
    """Each corner is x, y, z and its texel; each triangle has one colour."""
    corners = scene["corners"]
    mesh = bpy.data.meshes.new("level")
    mesh.from_pydata([z_up(c) for c in corners], [], [(i, i + 1, i + 2) for i in range(0, len(corners), 3)])
    for loop, corner in zip(mesh.uv_layers.new().data, corners):
        loop.uv = corner[3] / image.size[0], corner[4] / image.size[1]
    colours = sorted({tuple(colour) for colour in scene["colours"]})
    for colour in colours:
        material = bpy.data.materials.new("matte")
        material.use_nodes = True
        nodes = material.node_tree.nodes
        diffuse = nodes.new("ShaderNodeBsdfDiffuse")
        diffuse.inputs["Color"].default_value = (*colour, 1)
        material.node_tree.links.new(diffuse.outputs[0], nodes["Material Output"].inputs["Surface"])
        nodes.active = nodes.new("ShaderNodeTexImage")
        nodes.active.image = image
        mesh.materials.append(material)
    for polygon, colour in zip(mesh.polygons, scene["colours"]):
        polygon.material_index = colours.index(tuple(colour))
    level = bpy.data.objects.new("level", mesh)
    bpy.context.collection.objects.link(level)
    level.select_set(True)
    bpy.context.view_layer.objects.active = level


def add_lamp(light: dict[str, Any]) -> None:
    lamp = bpy.data.lights.new("lamp", "POINT")
    lamp.energy, lamp.color, lamp.shadow_soft_size = light["power"], light["color"], light["size"]
    placed = bpy.data.objects.new("lamp", lamp)
    placed.location = z_up(light["position"])
    bpy.context.collection.objects.link(placed)


def main() -> None:
    scene = json.loads(Path(sys.argv[-1]).read_text())
    bpy.ops.wm.read_factory_settings(use_empty=True)
    image = bpy.data.images.new("light", scene["width"], scene["height"], alpha=True, float_buffer=True)
    add_level(scene, image)
    for light in scene["lights"]:
        add_lamp(light)
    bpy.context.scene.render.engine = "CYCLES"
    cycles = bpy.context.scene.cycles
    cycles.samples = 64
    cycles.max_bounces = cycles.diffuse_bounces = scene["bounces"]
    cycles.sample_clamp_direct = cycles.sample_clamp_indirect = 0
    cycles.use_adaptive_sampling = cycles.use_denoising = False
    start = time.process_time()
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=0, use_clear=True)
    seconds = time.process_time() - start
    pixels = image.pixels[:]
    baked = [sum(pixels[i : i + 3]) / 3 for i in range(0, len(pixels), 4) if pixels[i + 3] > 0]
    print("RESULT", seconds, sum(baked) / len(baked), len(baked))


main()
