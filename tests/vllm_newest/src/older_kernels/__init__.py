"""vLLM's newest Python on a CPU, for which only an older release has been built.

The model's kernels come from the `vllm` environment. `stand_ins` has those that it lacks.
"""


def platform():
    return "older_kernels.cpu_platform.OlderKernelsPlatform"
