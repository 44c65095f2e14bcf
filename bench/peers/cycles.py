"""Renders GLBs as 160 px cards with Cycles, all in one process, and writes how long each took.

Usage: blender --background --factory-startup --python cycles.py -- JOBS.json TIMES.json
Each job has a `glb`, a `png` and a `camera`: x y z, a quaternion w x y z, and a field of view.
"""
import json
import math
import sys
import time

import bpy
import numpy
from mathutils import Matrix, Quaternion

numpy.bool = bool  # Blender 3.4's glTF importer uses this name, which later NumPy dropped
Z_UP = Matrix.Rotation(math.radians(90), 4, "X")


def set_up():
    scene = bpy.context.scene
    bpy.data.objects.remove(bpy.data.objects["Cube"])
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 32
    scene.cycles.use_denoising = False
    scene.render.resolution_x = scene.render.resolution_y = 160
    scene.view_settings.view_transform = "Standard"
    sun = bpy.data.objects["Light"]
    sun.data.type = "SUN"
    sun.data.energy = 4
    sun.parent = scene.camera
    sun.rotation_euler = (math.radians(-40), math.radians(30), 0)
    return scene


def aim(camera, numbers):
    turn = Quaternion(numbers[3:7]).to_matrix().to_4x4()
    camera.matrix_world = Z_UP @ Matrix.Translation(numbers[:3]) @ turn
    camera.data.angle = math.radians(numbers[7])
    camera.data.clip_start = 0.01
    camera.data.clip_end = 1000


def render(scene, job):
    start = time.perf_counter()
    own = set(bpy.data.objects)
    bpy.ops.import_scene.gltf(filepath=job["glb"])
    aim(scene.camera, job["camera"])
    imported = time.perf_counter()
    scene.render.filepath = job["png"]
    bpy.ops.render.render(write_still=True)
    rendered = time.perf_counter()
    bpy.data.batch_remove(set(bpy.data.objects) - own)
    bpy.data.orphans_purge(do_recursive=True)
    return {"rendering": rendered - imported, "all": time.perf_counter() - start}


def main(jobs_path, times_path):
    scene = set_up()
    with open(jobs_path, encoding="utf-8") as jobs:
        times = [render(scene, job) for job in json.load(jobs)]
    with open(times_path, "w", encoding="utf-8") as output:
        json.dump(times, output)


main(*sys.argv[sys.argv.index("--") + 1 :])
