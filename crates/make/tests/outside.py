"""Checks the files of $HEDGEROW with other people's readers, for .ci/steps/making."""

import json
import os
import re
import subprocess
from functools import reduce
from xml.etree import ElementTree

import ezdxf
import pytmx
import shapely
import trimesh

BOARDS = [
    "--shape square --size 12x9",
    "--shape hex --size 9x7",
    "--shape triangle --size 15x8",
    "--shape circle --size 9",
    "--shape octagon --size 7",
    "--shape square --size 16 --mask heart",
    "--shape hex --size 20 --mask star",
    "--shape circle --size 7 --braid 0.5",
]
MAPS = [
    "--size 12x9 --locks 2 --portals 1 --one-way 3 --ice 0.2",
    "--size 9x7 --weave 0.6 --terrain 0.3",
    "--size 8x6 --shape hex --floors 2 --cheeses 2",
    "--size 8 --cat",
]
MARBLE, PASSAGE, WALL, KERF = 16, 18, 3, 0.2
SIZES = f"--marble {MARBLE} --board-wall {WALL}"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, (command, done.stderr)
    return done.stdout


def hedgerow(arguments):
    return run(os.environ["HEDGEROW"], *arguments.split())


def loops_of(maze):
    graph = json.loads(hedgerow(f"show {maze} --format graph"))
    return len(graph["edges"]) - len(graph["nodes"]) + 1


def room_for(ball, walls):
    """Where the middle of a ball can be, as pieces."""
    inside = shapely.union_all([shapely.Polygon(p.exterior) for p in parts(walls)])
    return parts(inside.difference(walls).buffer(-ball / 2))


def parts(geometry):
    return list(shapely.get_parts(geometry))


def check_solid(maze):
    hedgerow(f"show {maze} {SIZES} -o a.stl")
    mesh = trimesh.load("a.stl")
    assert mesh.is_volume and mesh.euler_number == 2
    assert list(mesh.bounds[:, 2]) == [0, 2 + MARBLE * 0.75]
    report = run("admesh", "a.stl")
    assert re.search(r"Number of parts +: +1 ", report), report
    faults = "Total disconnected facets|Degenerate facets|Facets reversed|Backwards edges"
    counts = re.findall(rf"(?:{faults}|Normals fixed) +: +(\d+)", report)
    assert counts == ["0"] * 5, report

    def level(height):
        flat = abs(mesh.triangles[:, :, 2] - height).max(axis=1) < 1e-4
        return shapely.union_all(shapely.polygons(mesh.triangles[flat][:, :, :2]))

    # The marble reaches every cell, and can go round no more loops than the maze has.
    walls = level(mesh.bounds[1][2])
    (room,) = room_for(PASSAGE - 0.2, walls)
    assert len(room.interiors) == loops_of(maze)
    ends = parts(level(2 - 0.6))
    assert len(ends) == 2 and all(room.contains(end.centroid) for end in ends)
    return walls


def layers_of(name):
    drawing = ezdxf.readfile(name)
    audit = drawing.audit()
    assert not audit.has_errors and not audit.has_fixes
    assert drawing.header["$INSUNITS"] == ezdxf.units.MM
    layers = {}
    for line in drawing.modelspace():
        points = [(point.x, point.y) for point in line.points()]
        shape = shapely.Polygon if line.is_closed else shapely.LineString
        layers.setdefault(line.dxf.layer, []).append(shape(points))
    return layers


def material(outlines):
    assert all(outline.is_valid and outline.area > 1 for outline in outlines)
    assert shapely.MultiLineString([it.exterior.coords for it in outlines]).is_simple
    return reduce(shapely.symmetric_difference, outlines)


def check_plan(maze, printed):
    for extension in ["dxf", "svg"]:
        hedgerow(f"show {maze} {SIZES} --kerf {KERF} -o a.{extension}")
    layers = layers_of("a.dxf")
    # What the beam leaves is the printed walls, but for the tips of corners.
    left = material(layers["WALLS"]).buffer(-KERF / 2, join_style="mitre")
    assert abs(left.area / printed.area - 1) < 0.005
    assert material(layers["BASE"]).contains(material(layers["GUIDE"]))
    assert not material(layers["BASE"]).intersects(material(layers["WALLS"]))

    svg = ElementTree.parse("a.svg").getroot()
    _, _, width, height = svg.get("viewBox").split()
    assert (svg.get("width"), svg.get("height")) == (width + "mm", height + "mm")
    for group in svg:
        for path, outline in zip(group, layers[group.get("id").upper()], strict=True):
            pairs = (pair.split() for pair in path.get("d")[1:-1].split("L"))
            drawn = [(float(x), float(height) - float(y)) for x, y in pairs]
            assert shapely.Polygon(drawn).equals_exact(outline, 0.002)

    hedgerow(f"show {maze} {SIZES} --cut centre-lines -o a.dxf")
    layers = layers_of("a.dxf")
    # Grooves that are wider by nearly a wall still do not break through.
    lines = shapely.MultiLineString(layers["PASSAGES"])
    (groove,) = parts(lines.buffer((PASSAGE + WALL) / 2 - 0.1))
    assert len(groove.interiors) == loops_of(maze)
    assert material(layers["BASE"]).buffer(-WALL / 2).contains(groove)


def check_map(maze):
    moves = json.loads(hedgerow(f"solve {maze} --json"))["moves"]
    for written, saved in [("tmx", "tmj"), ("tmj", "tmx")]:
        hedgerow(f"show {maze} --solution -o a.{written}")
        run("tmxrasterizer", f"a.{written}", f"{written}.png")
        form = {"tmj": "json", "tmx": "tmx"}[saved]
        run("tiled", "--export-map", form, f"a.{written}", f"b.{saved}")
        assert json.loads(hedgerow(f"solve b.{saved} --json"))["moves"] == moves
    run("cmp", "tmx.png", "tmj.png")

    level = pytmx.TiledMap("a.tmx")
    assert os.path.exists(level.tilesets[0].source)
    walls = level.get_layer_by_name("walls")
    gids = {gid for _, _, gid in walls if gid}
    assert gids and all(level.get_tile_properties_by_gid(it)["collides"] for it in gids)
    assert [end.type for end in level.get_layer_by_name("ends")] == ["start", "goal"]


def make(options):
    print(options, flush=True)
    return hedgerow(f"new {options} --seed 1 --format id").strip()


for maze in map(make, BOARDS):
    check_plan(maze, check_solid(maze))
for maze in map(make, MAPS):
    check_map(maze)
