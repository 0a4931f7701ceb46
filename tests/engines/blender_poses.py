"""Run in Blender by tests/engines/gltf. It prints the box around a model at each of some moments, in Corbel's axes."""
import json
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's importer still uses this name.


def play(clip: str) -> None:
    """The importer puts each clip on a track of its name, for the armature and for each set of shape keys."""
    for owner in [*bpy.data.objects, *bpy.data.shape_keys]:
        if owner.animation_data:
            strips = [track.strips[0] for track in owner.animation_data.nla_tracks if track.name == clip[:63]]
            owner.animation_data.action = strips[0].action if strips else None


def box_now() -> list[float]:
    graph = bpy.context.evaluated_depsgraph_get()
    points = []
    for thing in bpy.data.objects:
        if thing.type == "MESH" and "-colonly" not in thing.name:
            posed = thing.evaluated_get(graph)
            points += [posed.matrix_world @ vertex.co for vertex in posed.data.vertices]
    columns = [[point.x for point in points], [point.z for point in points], [-point.y for point in points]]
    return [*map(min, columns), *map(max, columns)]


path, moments = sys.argv[sys.argv.index("--") + 1:]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=path)
for keys in bpy.data.shape_keys:  # Blender would hold each weight between 0 and 1.
    for key in keys.key_blocks:
        key.slider_min, key.slider_max = -10, 10
boxes = []
for name, seconds in json.loads(moments):
    play(name)
    frame = seconds * bpy.context.scene.render.fps
    bpy.context.scene.frame_set(int(frame), subframe=frame % 1)
    boxes.append(box_now())
print(json.dumps(boxes))
