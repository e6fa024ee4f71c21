"""Times RapidFuzz. Reads {names, queries, sample} and writes times in nanoseconds and the best names' positions."""
import json
import sys
import time

import numpy
from rapidfuzz import fuzz, process

BATCH_CELLS = 1 << 30  # a byte for each pair


def timed(queries, names):
    start, worked = time.perf_counter_ns(), time.process_time_ns()
    scores = process.cdist(queries, names, scorer=fuzz.ratio, score_cutoff=70, workers=-1, dtype=numpy.uint8)
    return time.perf_counter_ns() - start, time.process_time_ns() - worked, scores


def best_of(row):
    found = numpy.flatnonzero(row)
    return found[numpy.argsort(-row[found].astype(int), kind="stable")][:100].tolist()


job = json.load(sys.stdin)
names = [name.lower() for name in job["names"]]
queries = [query.lower() for query in job["queries"]]
batch = max(BATCH_CELLS // len(names), 1)
total, work, best = 0, 0, []
for at in range(0, len(queries), batch):
    took, worked, scores = timed(queries[at:at + batch], names)
    total += took
    work += worked
    best += map(best_of, scores)
alone = [timed([query], names)[0] for query in queries[:job["sample"]]]
json.dump({"total": total, "work": work, "alone": alone, "best": best}, sys.stdout)
