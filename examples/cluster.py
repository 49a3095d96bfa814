"""Makes a data set in slices on a Dask cluster, and checks them against the whole.

pip install "dask[distributed]"; python cluster.py [ADDRESS OF A SCHEDULER]
"""

import sys
from typing import Any

import hedgerow
import numpy as np
from distributed import Client, LocalCluster
from numpy.typing import NDArray

COUNT, SLICE = 40_000, 5_000

Arrays = dict[str, NDArray[Any]]


def make(first: int, count: int = SLICE) -> Arrays:
    return hedgerow.dataset(count, first=first, size=10, ends="random", seed=1, threads=1)


def join(slices: list[Arrays]) -> Arrays:
    whole = {name: np.concatenate([it[name] for it in slices]) for name in slices[0]}
    lengths = np.concatenate([[0], *(np.diff(it["offsets"]) for it in slices)])
    return whole | {"offsets": np.cumsum(lengths)}


def main() -> None:
    if len(sys.argv) > 1:
        client = Client(sys.argv[1])
    else:
        client = Client(LocalCluster(n_workers=2, dashboard_address=None))
    with client:
        slices = client.gather(client.map(make, range(0, COUNT, SLICE)))
    joined = join(slices)
    for name, array in make(0, COUNT).items():
        np.testing.assert_array_equal(joined[name], array, err_msg=name)
    print(f"{len(slices)} slices of {SLICE} mazes equal the whole.")


if __name__ == "__main__":
    main()
