"""Times RapidFuzz. Reads {names, queries, sample} and writes times in nanoseconds and the best names' positions."""
import json
import sys
import time

import numpy
from rapidfuzz import fuzz, process

BATCH_CELLS = 1 << 30  # a byte for each pair


def timed(queries, names):
    start = time.perf_counter_ns()
    scores = process.cdist(queries, names, scorer=fuzz.ratio, score_cutoff=70, workers=-1, dtype=numpy.uint8)
    return time.perf_counter_ns() - start, scores


def best_of(row):
    found = numpy.flatnonzero(row)
    return found[numpy.argsort(-row[found].astype(int), kind="stable")][:100].tolist()


job = json.load(sys.stdin)
names = [name.lower() for name in job["names"]]
queries = [query.lower() for query in job["queries"]]
batch = max(BATCH_CELLS // len(names), 1)
total, best = 0, []
for at in range(0, len(queries), batch):
    took, scores = timed(queries[at:at + batch], names)
    total += took
    best += map(best_of, scores)
alone = [timed([query], names)[0] for query in queries[:job["sample"]]]
json.dump({"total": total, "alone": alone, "best": best}, sys.stdout)
