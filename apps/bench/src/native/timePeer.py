"""Times the `run` function that a workload's Python code defines, by the same rule as timeScript.ts."""
import json
import sys
import time
from pathlib import Path

import numpy as np

folder = Path(sys.argv[1])
job = json.loads((folder / "job.json").read_text())
scope = {name: np.fromfile(folder / name).reshape(shape) for name, shape in job["shapes"].items()}
scope["np"] = np
exec(job["code"], scope)

times = []
while not times or (times[0] < 3 and (len(times) < 3 or sum(times[1:]) < job["seconds"])):
    start = time.perf_counter()
    result = scope["run"]()
    times.append(time.perf_counter() - start)

error = float(np.sqrt(np.mean((np.ravel(result) - scope["truth"]) ** 2))) if "truth" in scope else None
print(json.dumps({"milliseconds": 1000 * min(times), "error": error}))
