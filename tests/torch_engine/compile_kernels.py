"""Compile the kernels for GPUs that are not here, as the engine would launch them.

`python -m tests.torch_engine.compile_kernels all` tries more GPUs and shapes.
"""

import sys
import types

import torch
import triton
from triton.backends.compiler import GPUTarget
from triton.runtime.jit import JITFunction

from sdk._engines.torch.attention import AttentionParams
from sdk._engines.torch.batch import Batch, TokenSpan
from sdk._engines.torch.kernels import attention, fp8, pool, sampling
from sdk._engines.torch.pool import Pool
from sdk._engines.torch.sampler import SamplerState
from tests.torch_engine.support import request

# Compute capability, and bytes of shared memory.
H100, A100, RTX_4090, T4 = (90, 232_448), (80, 166_912), (89, 101_376), (75, 65_536)
compiled = {}


def pretend(capability, shared_bytes):
    """From now on a launch only compiles."""
    triton.runtime.driver.set_active(
        types.SimpleNamespace(
            get_current_device=lambda: capability,
            get_current_stream=lambda _: 0,
            get_current_target=lambda: GPUTarget("cuda", capability, 32),
        )
    )

    def compile_only(function, grid):
        def launch(*arguments, **named):
            kernel = function.warmup(*arguments, grid=grid, **named)
            compiled[kernel.hash] = kernel
            assert kernel.metadata.shared <= shared_bytes, (kernel.name, kernel.metadata.shared)

        return launch

    JITFunction.__getitem__ = compile_only


def attend(gpu, heads, kv_heads, widths, dtype, window=None, softcap=None, sinks=None):
    pretend(*gpu)
    kv = Pool([torch.ones(16, kv_heads, width, dtype=dtype) for width in widths], 0)
    module, tables = torch.nn.Module(), torch.zeros(2, 64, dtype=torch.int32)
    batch = Batch(
        [TokenSpan(1, 9, 1), TokenSpan(1, 0, 15)], 1, torch.zeros(5, 16, dtype=torch.long), tables
    )
    kernel = attention.KernelAttention({module: 0}, kv).begin(batch)
    kernel._shared_bytes = gpu[1]
    shapes = (heads, widths[0]), (kv_heads, widths[0]), (kv_heads, widths[1])
    inputs = [torch.ones(16, *shape, dtype=dtype) for shape in shapes]
    kernel(module, *inputs, AttentionParams(0.1, window, softcap, sinks))


def others(gpu):
    pretend(*gpu)
    sampling.choose(torch.ones(1, 151_936), [SamplerState(request(0, [], 1))])
    rows = torch.zeros(2, dtype=torch.long)
    pool.copy_rows(rows, rows, torch.ones(2, 32, 128, 128), False)
    weight = torch.ones(4096, 4096).to(torch.float8_e4m3fn)
    for count in (1, 64, 65) if gpu[0] >= 89 else ():
        fp8.multiply(torch.ones(count, 4096).bfloat16(), weight, torch.ones(32, 32), [128, 128])


def main():
    attend(H100, 32, 8, (128, 128), torch.bfloat16)
    attend(RTX_4090, 8, 4, (256, 256), torch.bfloat16, 512, 50.0, torch.ones(8))
    others(H100)
    for gpu in (H100, A100, RTX_4090, T4) if "all" in sys.argv else ():
        half = torch.float16 if gpu == T4 else torch.bfloat16
        for shape in ((14, 2, (64, 64)), (32, 8, (128, 128)), (16, 16, (192, 128))):
            attend(gpu, *shape, half)
        attend(gpu, 16, 4, (256, 256), half)
        attend(gpu, 8, 1, (512, 512), half)
        attend(gpu, 16, 8, (128, 128), torch.float32)
        others(gpu)
    print(f"compiled {len(compiled)} kernels")


if __name__ == "__main__":
    main()
