"""Run as a program: print the GPUs that jobs ask of Ray for each replica. No job is run."""

import json
import sys
import time
from unittest import mock


def main(address):
    import ray.data

    import sdk.ray
    from sdk._batch.ray.gpus import default_gpus

    ray.init(address)
    rows = ray.data.from_items([{"prompt": "a"}])

    def asked(model, **settings):
        with (
            mock.patch("sdk._batch.ray.datasets._numbered", return_value=rows),
            mock.patch.object(ray.data.Dataset, "map_batches") as map_batches,
        ):
            sdk.ray.batch(rows, model, **settings)
        return map_batches.call_args.kwargs["num_gpus"]

    def wait_for_free(count):
        while ray.available_resources().get("GPU", 0) != count:
            time.sleep(0.1)

    wait_for_free(2)
    seen = {
        "name": [asked("m", replicas=count) for count in (1, 2, 3, 5)],
        "function": [asked(sdk.load, replicas=count) for count in (1, 2)],
        "given": [asked("m", replicas=2, gpus_per_replica=gpus) for gpus in (0, 0.25, 2)],
        "server": default_gpus(2, "server"),
    }
    ray.util.placement_group([{"GPU": 1}] * 2)
    wait_for_free(0)
    seen["all taken"] = [asked(model, replicas=2) for model in ("m", sdk.load)]
    print("asked", json.dumps(seen))


if __name__ == "__main__":
    main(sys.argv[1])
