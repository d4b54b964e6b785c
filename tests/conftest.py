import importlib.util
import os
import shutil
import signal
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

# Property tests are seeded, so a run can be repeated.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Suites run side by side, and thread pools that spin are very slow when they share a core.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("VLLM_CPU_OMP_THREADS_BIND", "nobind")
os.environ.setdefault("VLLM_HOST_IP", "127.0.0.1")
os.environ.setdefault("VLLM_CPU_KVCACHE_SPACE", "1")
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # torch then takes fewer page faults.
THREAD_SETTINGS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "VLLM_CPU_OMP_THREADS_BIND")

# A shell's background jobs ignore Ctrl-C, and pass that on to their children.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--engine",
        choices=["torch", "mlx", "vllm", "llamacpp"],
        help="run the tests that need this engine, which must be installed, and no others",
    )
    parser.addoption(
        "--through-server",
        action="store_true",
        help="put each model behind `sdk serve`, and use it through `sdk.connect`",
    )


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "float32_only(*names): has no bfloat16 run on those engines, or on any"
    )
    config.addinivalue_line("markers", "triton: runs Triton's kernels, on a GPU or interpreted")
    # Kernel timings stay out of the user's cache, and each run takes its own.
    folder = tempfile.TemporaryDirectory(prefix="sdk-tests-")
    config.add_cleanup(folder.cleanup)
    os.environ["SDK_CACHE_DIR"] = folder.name
    if config.getoption("--engine") == "torch" and not shutil.which("nvidia-smi"):
        os.environ["TRITON_INTERPRET"] = "1"  # It is read as Triton is imported.
    # A fork is not safe beside macOS's frameworks.
    if (engine := config.getoption("--engine")) and sys.platform == "linux":
        from tests.support.forked_workers import ForkedWorkers

        config.pluginmanager.register(ForkedWorkers(engine))


def pytest_ignore_collect(collection_path, config):
    """These import what only the environment with no engine has."""
    is_apart = collection_path.name in ("stubgen", "typecheck", "cluster")
    return True if is_apart and config.getoption("--engine") else None


def pytest_collection_modifyitems(config, items):
    """`@pytest.mark.engine` runs on every engine, and `engine("torch")` on that one."""
    engine = config.getoption("--engine")

    def is_wanted(item):
        if _is_left_out_in_bfloat16(item, engine):
            return False
        mark = item.get_closest_marker("engine")
        if mark is None or engine is None:
            return mark is None and engine is None
        return not mark.args or engine in mark.args

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def _is_left_out_in_bfloat16(item, engine):
    params = item.callspec.params if hasattr(item, "callspec") else {}
    if params.get("precision") != "bfloat16":
        return False
    marks = item.iter_markers("float32_only")
    return params.get("parrot") == "served" or any(not m.args or engine in m.args for m in marks)


def pytest_generate_tests(metafunc):
    """`@pytest.mark.served` runs a test of the parrot on the engine's own server too."""
    mark = metafunc.definition.get_closest_marker("served")
    if mark and metafunc.config.getoption("--engine") in (mark.args or ("vllm", "mlx")):
        metafunc.parametrize("parrot", ["local", "served"], indirect=True)


def pytest_runtest_setup(item):
    from sdk._engines.selection import Machine

    if item.get_closest_marker("cuda") and not Machine.detect().gpus:
        pytest.skip("needs an NVIDIA GPU")
    if item.get_closest_marker("triton") and not importlib.util.find_spec("triton"):
        pytest.skip("needs Triton, which is for Linux")
    if item.get_closest_marker("metal") and not Machine.detect().apple_silicon:
        pytest.skip("needs Apple silicon")


@pytest.fixture(scope="session")
def engine(request):
    return request.config.getoption("--engine")


@pytest.fixture
def ordinary_start(monkeypatch):
    """For a test of how workers are started. With a new variable, they are not forked."""
    monkeypatch.setenv("SDK_TEST_ORDINARY_START", "1")


@pytest.fixture(scope="session")
def load(engine, request):
    """`sdk.load` on the engine under test: in float32, or in bfloat16 with a user's threads.

    For llama.cpp, a model in Hugging Face's format is converted first.
    """
    import sdk
    from tests.models import GPT2, SMOL
    from tests.models.gguf import converted
    from tests.models.vision import SMOL_VLM
    from tests.support.serving import through_a_server

    def load(model, *, options=None, **settings):
        defaults = (
            {"enforce_eager": True, "gpu_memory_utilization": 0.15} if engine == "vllm" else {}
        )
        if engine == "vllm" and Path(model).exists():  # It is tiny, and vLLM zeroes its cache.
            defaults["num_gpu_blocks_override"] = 512
        dtype = settings.setdefault("dtype", "float32")
        is_convertible = model in (SMOL, GPT2, SMOL_VLM) or Path(model, "config.json").exists()
        if engine == "llamacpp" and is_convertible:
            model = converted(model, dtype)
        with pytest.MonkeyPatch.context() as patch:
            for name in THREAD_SETTINGS if dtype == "bfloat16" else ():
                patch.delenv(name, raising=False)
            loaded = sdk.load(model, engine=engine, options=defaults | (options or {}), **settings)
        assert loaded.info.dtype == dtype
        return through_a_server(loaded) if request.config.getoption("--through-server") else loaded

    return load


def _shared_model(name, fixture_name=None, **settings):
    @pytest.fixture(scope="session", name=fixture_name or name)
    def fixture(load):
        from tests import models

        source = {"smol": models.SMOL, "gpt2": models.GPT2}.get(name) or models.tiny(name)
        with load(source, **settings) as model:
            yield model

    return fixture


smol = _shared_model("smol", context_length=1024)
gpt2 = _shared_model("gpt2")
local_parrot = _shared_model("parrot", "local_parrot")
sliding = _shared_model("sliding", context_length=640)
recurrent = _shared_model("recurrent")


@pytest.fixture(scope="session")
def server_url(engine, tmp_path_factory):
    """The engine's own server, with the parrot. vLLM's has all its routes switched on."""
    from tests.models import tiny
    from tests.support import servers

    start = {"vllm": servers.open_vllm_server, "mlx": servers.mlx_server}[engine]
    with start(tiny("parrot"), tmp_path_factory.mktemp("server") / "log") as url:
        yield url


@pytest.fixture(scope="session")
def served_parrot(server_url):
    import sdk

    with sdk.connect(server_url) as model:
        yield model


@pytest.fixture
def parrot(request):
    return request.getfixturevalue(getattr(request, "param", "local") + "_parrot")


@pytest.fixture
def native(engine):
    """The path of the parrot, in a format that the engine reads."""
    from tests.models import tiny
    from tests.models.gguf import converted

    return converted(tiny("parrot"), "bfloat16") if engine == "llamacpp" else tiny("parrot")


@pytest.fixture
def faults(tmp_path, monkeypatch):
    """Models that are loaded from now on can be made to misbehave."""
    from tests.support.faults import Faults

    return Faults(tmp_path, monkeypatch)


@pytest.fixture(scope="module")
def faulty(load, tmp_path_factory):
    """A parrot for a whole module, and the means to make it misbehave."""
    from tests.models import tiny
    from tests.support.faults import Faults

    with pytest.MonkeyPatch.context() as patch:
        faults = Faults(tmp_path_factory.mktemp("faults"), patch)
        model = load(tiny("parrot"))
    with model:
        yield model, faults


@pytest.fixture
def server(monkeypatch):
    """A scripted server. Retries and probes do not wait."""
    from tests.support.scripted import Scripted

    monkeypatch.setattr("sdk._backends.remote.retry.FIRST_DELAY", 0.001)
    monkeypatch.setattr("sdk._batch.row_runner._PROBE_PAUSES", (0, 0, 0))
    monkeypatch.delenv("SDK_API_KEY", raising=False)
    with Scripted() as scripted:
        yield scripted


@pytest.fixture
def remote(server):
    import sdk

    with sdk.connect(server.url) as model:
        yield model
