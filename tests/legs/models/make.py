"""Makes the GLBs in this folder: blender --background --python tests/legs/models/make.py"""
import math
import pathlib

import numpy

numpy.bool = bool  # Blender 3.4's exporter still uses this name
import bpy
from mathutils import Matrix, Vector

FOLDER = pathlib.Path(__file__).parent


def material(name, colour, roughness=0.5, glow=(0, 0, 0)):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*colour, 1)
    inputs["Roughness"].default_value = roughness
    inputs["Emission"].default_value = (*glow, 1)
    return made


def adopt(parent, child):
    """Parents the child where it stands."""
    bpy.context.view_layer.update()
    child.parent = parent
    child.matrix_parent_inverse = parent.matrix_world.inverted()


def part(shape, place, size, look, parent=None, turn=(0, 0, 0), **options):
    getattr(bpy.ops.mesh, f"primitive_{shape}_add")(location=place, rotation=turn, **options)
    made = bpy.context.object
    made.data.transform(Matrix.Diagonal((*size, 1)))
    made.data.materials.append(look)
    if parent:
        adopt(parent, made)
    return made


def limb(points, edges, smoothing):
    """A skin over a stick figure, whose points are x, y, z and radius."""
    mesh = bpy.data.meshes.new("limb")
    mesh.from_pydata([point[:3] for point in points], edges, [])
    made = bpy.data.objects.new("limb", mesh)
    bpy.context.collection.objects.link(made)
    bpy.context.view_layer.objects.active = made
    made.modifiers.new("skin", "SKIN")
    for vertex, point in zip(mesh.skin_vertices[0].data, points):
        vertex.radius = (point[3], point[3])
    made.modifiers.new("smooth", "SUBSURF").levels = smoothing
    for name in ("skin", "smooth"):
        bpy.ops.object.modifier_apply(modifier=name)
    return made


def chain(count):
    return [(index, index + 1) for index in range(count - 1)]


def export(name, **options):
    bpy.ops.export_scene.gltf(filepath=str(FOLDER / name), export_format="GLB", **options)
    bpy.ops.wm.read_factory_settings(use_empty=True)


def robot():
    """Nested parts, one of them mirrored, in centimetres, with no normals or UVs."""
    paint = material("paint", (0.9, 0.5, 0.03), 0.35)
    steel = material("steel", (0.12, 0.14, 0.17), 0.3)
    lamp = material("lamp", (0, 0, 0), glow=(0.1, 0.8, 1))
    across = (0, math.pi / 2, 0)
    thigh = part("cube", (0, 0, 0.78), (0.075, 0.085, 0.22), paint)
    knee = part("cylinder", (0, 0, 0.53), (0.09, 0.09, 0.09), steel, thigh, across, vertices=12)
    for side in (1, -1):
        hub = part("cylinder", (0.09 * side, 0, 0.53), (0.04, 0.04, 0.012), lamp, knee, across, vertices=10)
        hub.scale.x = side
    shin = part("cylinder", (0, 0, 0.3), (0.035, 0.035, 0.2), steel, knee, vertices=10)
    part("cube", (0, -0.03, 0.34), (0.06, 0.035, 0.1), paint, shin)
    ankle = part("ico_sphere", (0, 0, 0.1), (0.055, 0.055, 0.055), steel, shin, subdivisions=2)
    part("cube", (0, -0.03, 0.035), (0.08, 0.11, 0.035), paint, ankle)
    for x in (-0.055, 0, 0.055):
        part("cube", (x, -0.18, 0.022), (0.02, 0.05, 0.022), steel, ankle)
    thigh.matrix_world = Matrix.Scale(100, 4) @ thigh.matrix_world
    export("robot.glb", export_normals=False, export_texcoords=False)


def bird():
    """Uncoloured, bent backward, and lying along +X."""
    toes = [(x, y, 0.02, 0.014) for x, y in ((-0.16, -0.2), (0, -0.27), (0.16, -0.2), (0, 0.14))]
    leg = limb(
        [(0, 0, 1, 0.1), (0, 0.03, 0.84, 0.15), (0, 0.12, 0.6, 0.055), (0, 0.14, 0.52, 0.062),
         (0, 0.11, 0.44, 0.036), (0, 0.01, 0.13, 0.034), (0, 0, 0.05, 0.05), *toes],
        chain(7) + [(6, 7 + toe) for toe in range(4)], 2)
    leg.rotation_euler.y = -math.pi / 2
    export("bird.glb", export_normals=False)


def stocking():
    """Rigged, with a JPEG texture, and with toes towards -X."""
    leg = limb(
        [(0, 0, 1, 0.1), (0, 0, 0.85, 0.115), (0, -0.01, 0.58, 0.066), (0, 0.015, 0.4, 0.08),
         (0, 0.01, 0.14, 0.04), (0, 0.015, 0.045, 0.055), (0, -0.12, 0.035, 0.05), (0, -0.21, 0.03, 0.035)],
        chain(8), 2)
    uvs = leg.data.uv_layers.new()
    for loop in leg.data.loops:
        point = leg.data.vertices[loop.vertex_index].co
        uvs.data[loop.index].uv = (0.5 + point.y, 0.03 + 0.9 * point.z)
    picture = bpy.data.images.new("stripes", 64, 512)
    stripe = lambda row: (0.08, 0.07, 0.1) if row < 60 else (0.85, 0.1, 0.12) if row // 28 % 2 else (0.95, 0.93, 0.88)
    picture.pixels = [channel for row in range(512) for _ in range(64) for channel in (*stripe(row), 1)]
    wool = material("wool", (1, 1, 1), 0.8)
    texture = wool.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = picture
    wool.node_tree.links.new(texture.outputs[0], wool.node_tree.nodes["Principled BSDF"].inputs[0])
    leg.data.materials.append(wool)
    leg.data.polygons.foreach_set("use_smooth", [True] * len(leg.data.polygons))
    bpy.ops.object.armature_add()
    rig = bpy.context.object
    leg.vertex_groups.new(name="Bone").add(range(len(leg.data.vertices)), 1, "REPLACE")
    leg.modifiers.new("rig", "ARMATURE").object = rig
    leg.parent = rig
    rig.rotation_euler.z = -math.pi / 2
    rig.location = Vector((3, 2, 1))
    export("stocking.glb", export_image_format="JPEG")


bpy.ops.wm.read_factory_settings(use_empty=True)
robot()
bird()
stocking()
