"""Run as a program: start two Ray nodes, print the address, and stop when the input closes."""

import sys

from ray.cluster_utils import Cluster

if __name__ == "__main__":
    node = {"num_cpus": 2, "num_gpus": 1, "object_store_memory": 200 * 2**20}
    cluster = Cluster(True, head_node_args={**node, "include_dashboard": False})
    cluster.add_node(**node)
    print(f"address {cluster.address}", flush=True)
    sys.stdin.read()
    cluster.shutdown()
