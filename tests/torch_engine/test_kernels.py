"""Each Triton kernel beside plain torch: on a GPU, or else under Triton's interpreter."""

import collections
import itertools
import subprocess
import sys

import pytest
from msgspec.structs import replace

from tests.support.environments import ROOT
from tests.torch_engine.support import GREEDY, kernel_device, request

pytestmark = [pytest.mark.engine("torch"), pytest.mark.triton]

# Each run's first position and size. The first three decode, one with a draft.
RUNS = [(0, 1), (37, 3), (150, 1), (0, 45), (70, 21)]


@pytest.mark.parametrize(
    ("heads", "widths", "dtype", "settings"),
    [
        ((2, 2), (16, 16), "float32", {}),
        ((6, 2), (24, 8), "float32", {"window": 20}),
        ((4, 1), (80, 80), "float32", {"softcap": 0.7, "window": 33}),
        ((20, 1), (8, 8), "float32", {"sinks": True, "window": 1}),
        ((4, 2), (32, 32), "float16", {"sinks": True}),
    ],
    ids=str,
)
@pytest.mark.parametrize("busy_programs", [1, 30])
def test_attention_equals_a_plain_softmax(
    monkeypatch, heads, widths, dtype, settings, busy_programs
):
    import torch

    from sdk._engines.torch.attention import AttentionParams
    from sdk._engines.torch.batch import Batch, TokenSpan
    from sdk._engines.torch.gathered_attention import GatheredAttention
    from sdk._engines.torch.kernels import attention
    from sdk._engines.torch.pool import Pool

    monkeypatch.setattr(attention, "_BUSY_PROGRAMS", busy_programs)
    torch.manual_seed(0)
    device, dtype, window = kernel_device(), getattr(torch, dtype), settings.get("window")

    def random(*shape):
        return torch.randn(shape, device=device).to(dtype)

    sinks = random(heads[0]) if "sinks" in settings else None
    params = AttentionParams(0.3, window, settings.get("softcap"), sinks)
    pool = Pool([random(16, heads[1], width) for width in widths], 0)
    pool.reserve(61)
    tables = (1 + torch.randperm(60, device=device)).view(6, 10).int()
    runs = [TokenSpan(slot, *run) for slot, run in enumerate(RUNS, 1)]
    queries, new, wanted, columns = [], [[], []], [], []
    for tensor in pool.tensors:
        tensor.fill_(torch.nan)  # As another request may have left it.
    for slot, start, size in runs:
        query, kv = (
            random(size, heads[0], widths[0]),
            [random(start + size, heads[1], w) for w in widths],
        )
        past = torch.arange(max(start + 1 - (window or 999), 0), start, device=device)
        for tensor, whole, part in zip(pool.tensors, kv, new, strict=True):
            tensor[tables[slot, past // 16], past % 16] = whole[past]
            part.append(whole[start:])
        keys, values = (t.double().repeat_interleave(heads[0] // heads[1], 1) for t in kv)
        scores = torch.einsum("qhd,khd->qhk", query.double(), keys) * params.scale
        if params.softcap:
            scores = (scores / params.softcap).tanh() * params.softcap
        back = (start + torch.arange(size)[:, None, None] - torch.arange(start + size)).to(device)
        weights = scores.exp() * ((back >= 0) & (back < (window or 999)))
        total = weights.sum(-1, keepdim=True) + (
            0 if sinks is None else sinks.double().exp()[:, None]
        )
        wanted.append(torch.einsum("qhk,khd->qhd", weights / total, values))
        queries.append(query)
        columns += [(0, start + n, 0, slot, 0) for n in range(size)]

    batch = Batch(runs, 3, torch.tensor(columns, device=device).T.contiguous(), tables)
    module, inputs = torch.nn.Module(), [torch.cat(each) for each in (queries, *new)]
    inputs[0] = inputs[0].transpose(0, 1).contiguous().transpose(0, 1)  # As some models give it.
    for attend in (
        attention.KernelAttention({module: 0}, pool).begin(batch),
        GatheredAttention({module: 0}, pool, batch),
    ):
        output = attend(module, *inputs, params)
        tolerance = 1e-5 if dtype == torch.float32 else 4e-3
        torch.testing.assert_close(output.double(), torch.cat(wanted), atol=tolerance, rtol=0)


def test_rows_are_copied_by_address_after_the_pool_has_moved():
    import torch

    from sdk._engines.torch.kernels.pool import copy_rows
    from sdk._engines.torch.pool import Pool

    device = kernel_device()
    pool = Pool([torch.ones(2, device=device), torch.ones(3, 999, device=device)], 0)
    pool.copy_rows = copy_rows
    pool.reserve(6)
    values, rows = torch.randn(2, 3, 999, device=device), torch.tensor([5, 2], device=device)
    pool.write(1, rows, values)
    pool.reserve(9)
    assert pool.tensors[1][rows].equal(values)
    assert pool.read(1, rows.flip(0)).equal(values.flip(0))


@pytest.mark.parametrize("rows", [1, 17, 65])
@pytest.mark.parametrize("block", [[32, 128], [70, 300]], ids=["blocks", "one scale"])
def test_an_fp8_product_is_that_of_the_weights_values(rows, block):
    import torch

    from sdk._engines.torch.fp8 import widened_multiply
    from sdk._engines.torch.kernels.fp8 import multiply

    device = kernel_device()
    weight = (torch.randn(70, 300, device=device) * 50).to(torch.float8_e4m3fn)
    scales = torch.rand(-(-70 // block[0]), -(-300 // block[1]), device=device) / 50
    own = torch.randn(1, rows, 300, device=device), weight, scales, block
    torch.testing.assert_close(multiply(*own), widened_multiply(*own), atol=1e-4, rtol=1e-5)


def chosen(logits, seeds, steps=(0,), **settings):
    import torch

    from sdk._engines.torch.kernels.sampling import choose
    from sdk._engines.torch.sampler import SamplerState

    states = []
    for seed, step in itertools.product(seeds, steps):
        sampling = replace(GREEDY, **{"temperature": 1.0, "seed": seed} | settings)
        states.append(SamplerState(request(0, [], 1, sampling)))
        states[-1].num_tokens = step
    return choose(torch.tensor([logits] * len(states), device=kernel_device()), states).tolist()


LOGITS = [0.5, 2.0, float("-inf"), 1.5, -1e9, 1.0, 1.0, 0.0, -3.0]


@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({"temperature": 0}, {1}),
        ({"top_k": 2}, {1, 3}),
        ({"top_k": 3}, {1, 3, 5, 6}),  # A tie stays.
        ({"min_p": 0.5}, {1, 3}),
        ({"min_p": 0.5, "temperature": 2}, {1, 3, 5, 6}),
        ({"top_p": 0.5}, {1, 3}),
        ({"top_p": 0.6, "top_k": 2}, {1}),
    ],
    ids=str,
)
def test_a_filtered_draw_is_the_draw_among_the_tokens_that_the_filters_keep(settings, kept):
    only_kept = [logit if n in kept else float("-inf") for n, logit in enumerate(LOGITS)]
    temperature = settings.get("temperature", 1)
    tokens = chosen(LOGITS, range(20), **settings)
    assert set(tokens) == kept
    assert tokens == chosen(only_kept, range(20), temperature=temperature)


def test_draws_follow_the_distribution_over_seeds_and_steps_and_many_blocks(monkeypatch):
    import torch

    monkeypatch.setattr("sdk._engines.torch.kernels.sampling._BLOCK", 8)
    counts = collections.Counter(chosen(LOGITS, range(10), range(16), temperature=0.7))
    wanted = (torch.tensor(LOGITS) / 0.7).softmax(0).tolist()
    assert [counts[n] / 160 for n in range(len(LOGITS))] == pytest.approx(wanted, abs=0.07)
    assert counts[2] == counts[4] == 0


@pytest.mark.parametrize("value", ["nan", "inf", "-inf"])
def test_a_row_that_is_not_finite_still_gets_an_id(value):
    assert set(chosen([float(value)] * 5, [0], top_k=2, top_p=0.5)) <= set(range(5))


def test_the_kernels_compile_for_real_gpus_and_fit_their_shared_memory(monkeypatch):
    monkeypatch.delenv("TRITON_INTERPRET", raising=False)
    command = [sys.executable, "-m", "tests.torch_engine.compile_kernels"]
    assert "compiled 13 kernels" in subprocess.check_output(command, cwd=ROOT, text=True)
