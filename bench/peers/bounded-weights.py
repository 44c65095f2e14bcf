"""Times libigl's bounded biharmonic weights for 24 handles spread through a soft body.

Usage: python bounded-weights.py BODY.json FOLDER
Prints the milliseconds, and saves the problem and its answer in FOLDER as raw arrays.
"""

import json
import sys
import time
from pathlib import Path

import igl
import numpy as np

HANDLES = 24

body = json.loads(Path(sys.argv[1]).read_text())
folder = Path(sys.argv[2])
tetrahedra = np.array(body["tetrahedra"], dtype=np.int64).reshape(-1, 4)
# A monster's legs and tentacles come last, and are in no tetrahedron.
points = np.array(body["positions"], dtype=np.float64).reshape(-1, 3)[: tetrahedra.max() + 1]

handles = [0]
while len(handles) < HANDLES:
    gaps = np.linalg.norm(points[:, None] - points[handles], axis=2).min(axis=1)
    handles.append(int(gaps.argmax()))

start = time.perf_counter()
weights = igl.bbw(points, tetrahedra, np.array(handles, dtype=np.int64), np.eye(HANDLES))
print(1000 * (time.perf_counter() - start))

points.astype(np.float32).tofile(folder / "points")
tetrahedra.astype(np.uint32).tofile(folder / "tetrahedra")
np.array(handles, dtype=np.uint32).tofile(folder / "handles")
(weights / weights.sum(axis=1, keepdims=True)).astype(np.float32).tofile(folder / "bounded")
