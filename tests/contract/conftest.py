"""A test of a model runs twice: in float32 on one thread, and in bfloat16 with default threads."""

import contextlib

import pytest

from tests import models
from tests.contract.rounding import ReferenceModel


@pytest.fixture(params=["float32", "bfloat16"])
def precision(request):
    """`@pytest.mark.float32_only` leaves out the second."""
    return request.param


@pytest.fixture(scope="package")
def bfloat16_models(load):
    """Gives each model by its fixture's name. They are closed before the other suites begin."""
    context_lengths = {"smol": 1024, "sliding": 640}
    loaded = {}

    def get(name):
        if name not in loaded:
            source = models.SMOL if name == "smol" else models.tiny(name)
            model = load(source, dtype="bfloat16", context_length=context_lengths.get(name))
            loaded[name] = stack.enter_context(model)
        return loaded[name]

    with contextlib.ExitStack() as stack:
        yield get


def _in_both(name):
    @pytest.fixture(name=name)
    def fixture(request, precision, bfloat16_models):
        # Its own name gives the fixture that it overrides.
        return bfloat16_models(name) if precision == "bfloat16" else request.getfixturevalue(name)

    return fixture


smol = _in_both("smol")
parrot = _in_both("parrot")
sliding = _in_both("sliding")
recurrent = _in_both("recurrent")


@pytest.fixture(scope="module")
def module_stack():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def load_for_module(load, precision, module_stack):
    """Identical loads share a worker, so a module's tests start one for each precision."""

    def load_for_module(model, **settings):
        return module_stack.enter_context(load(model, dtype=precision, **settings))

    return load_for_module


@pytest.fixture(scope="package")
def reference_model():
    with contextlib.closing(ReferenceModel()) as reference:
        yield reference


@pytest.fixture
def assert_greedy(precision, reference_model):
    """In float32 a reply has just `token_ids`. In bfloat16 it is greedy to within rounding."""

    def assert_greedy(model, prompt, reply, token_ids=None, *, repetition_penalty=1):
        if precision == "float32":
            assert reply.token_ids == token_ids
            return
        if token_ids is not None and reply.finish_reason == "length":
            assert len(reply.token_ids) >= len(token_ids)
        reference_model.assert_greedy(model.info.name, prompt, reply, repetition_penalty)
        if reply.logprobs is not None:
            reference_model.assert_logprobs(model.info.name, prompt, reply)

    return assert_greedy
