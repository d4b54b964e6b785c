"""How many GPUs Ray reserves for a replica, when the user has not said."""

import logging
import math
from typing import Literal, TypeAlias

import ray

Placement: TypeAlias = Literal["local", "server", "unknown"]
"""Where a replica's model runs. What a user's function opens is `unknown`."""


def default_gpus(replicas: int, placement: Placement) -> float:
    """With none reserved, every replica sees all of its node's GPUs, and loads onto the first."""
    if placement == "server" or (placement == "unknown" and replicas == 1):
        return 0  # A lone function may shard its model across all that it sees.
    gpus = math.floor(ray.cluster_resources().get("GPU", 0))
    if not gpus:
        return 0
    if placement == "unknown" and not ray.available_resources().get("GPU"):
        # The function may connect to a server that holds them, and would wait for ever.
        logging.getLogger("sdk").warning(
            "No GPU of the cluster is free, so none is reserved; set gpus_per_replica to wait"
        )
        return 0
    return 1 / math.ceil(replicas / gpus)  # Too many replicas share, or some would never start.
