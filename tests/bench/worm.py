"""Exports the models benchmark's FBX file: a tube of 100,000 triangles on 60 bones that all turn and shift."""

import math
import sys

import bpy

BONES, RINGS, SIDES = 60, 501, 100

bpy.ops.wm.read_factory_settings(use_empty=True)
mesh = bpy.data.meshes.new("Worm")
angles = [math.tau * side / SIDES for side in range(SIDES)]
mesh.from_pydata(
    [
        (math.cos(angle) / 4, math.sin(angle) / 4, ring * BONES / RINGS / 10)
        for ring in range(RINGS)
        for angle in angles
    ],
    [],
    [
        (low + a, low + b, low + SIDES + b, low + SIDES + a)
        for low in range(0, (RINGS - 1) * SIDES, SIDES)
        for a, b in zip(range(SIDES), [*range(1, SIDES), 0])
    ],
)
for loop, uv in zip(mesh.loops, mesh.uv_layers.new().data):
    uv.uv = loop.vertex_index % SIDES / SIDES, loop.vertex_index // SIDES / RINGS
for polygon in mesh.polygons:
    polygon.use_smooth = True
worm, rig = bpy.data.objects.new("Worm", mesh), bpy.data.objects.new("Rig", bpy.data.armatures.new("Rig"))
for each in (worm, rig):
    bpy.context.collection.objects.link(each)
bpy.context.view_layer.objects.active = rig
bpy.ops.object.mode_set(mode="EDIT")
for number in range(BONES):
    bone = rig.data.edit_bones.new(str(number))
    bone.head, bone.tail, bone.parent = (
        (0, 0, number / 10),
        (0, 0, (number + 1) / 10),
        rig.data.edit_bones.get(str(number - 1)),
    )
    near = [ring for ring in range(RINGS) if abs(ring * BONES / RINGS - number - 0.5) < 1.5]
    worm.vertex_groups.new(name=str(number)).add(
        [ring * SIDES + side for ring in near for side in range(SIDES)], 1 / 3, "ADD"
    )
bpy.ops.object.mode_set(mode="OBJECT")
worm.parent = worm.modifiers.new("Skin", "ARMATURE").object = rig
for frame in range(49):
    for number, posed in enumerate(rig.pose.bones):
        posed.rotation_quaternion.x = posed.location.y = math.sin(math.tau * frame / 48 + number / 5) / 20
        for path in ("rotation_quaternion", "location"):
            posed.keyframe_insert(path, frame=frame)
bpy.ops.export_scene.fbx(filepath=sys.argv[-1], add_leaf_bones=False, bake_anim_simplify_factor=0)
