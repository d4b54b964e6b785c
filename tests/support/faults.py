"""Cause faults inside a real worker, around a real engine.

A `sitecustomize` module installs this in the worker. It reads what to do from the environment.
"""

import importlib
import json
import os
import signal
import time
from pathlib import Path

SETTING = "SDK_TEST_FAULTS"


class Faults:
    """The test's side. Settings can be changed while the worker runs."""

    def __init__(self, folder, monkeypatch):
        from tests.support.environments import ROOT

        self._file = folder / "faults.json"
        self._journal = folder / "faults.journal"
        self._journal.touch()
        self.set()
        (folder / "sitecustomize.py").write_text(
            "import sys\n"
            "if 'sdk._worker' in sys.orig_argv:\n"
            "    from tests.support import faults\n"
            "    faults.install()\n"
        )
        monkeypatch.setenv("PYTHONPATH", f"{folder}{os.pathsep}{ROOT}")
        monkeypatch.setenv(SETTING, str(self._file))

    def set(self, **settings):
        new = self._file.with_suffix(".new")
        new.write_text(json.dumps(settings))
        new.replace(self._file)

    def journal(self):
        """What the engine was asked to do: `load`, `add`, `step` and `remove`."""
        return self._journal.read_text().split()


def _settings():
    return json.loads(Path(os.environ[SETTING]).read_text())


def _note(word):
    with Path(os.environ[SETTING]).with_suffix(".journal").open("a") as journal:
        print(word, file=journal)


def _do(fault):
    if fault == "exception":
        raise RuntimeError("the engine has tripped")
    if fault == "out of memory":
        bytearray(2**60)
    if fault == "segfault":
        importlib.import_module("ctypes").string_at(0)
    if fault == "kill":
        os.kill(os.getpid(), signal.SIGKILL)
    if fault == "deadlock":
        time.sleep(3600)
    if fault == "spin":
        while True:
            pass
    if isinstance(fault, float):  # Slow, and hard at work.
        end = time.monotonic() + fault
        while time.monotonic() < end:
            pass


class FaultyEngine:
    """A request whose seed is a key of the `poison` setting causes that fault at each step."""

    def __init__(self, engine):
        self._engine = engine
        self._seeds = {}
        self._unseeded = set()

    def __getattr__(self, name):
        return getattr(self._engine, name)

    def add(self, request):
        _note("add")
        _do(_settings().get("add"))
        self._seeds[request.id] = str(request.sampling.seed)
        if not request.is_seeded:
            self._unseeded.add(request.id)
        self._engine.add(request)

    def remove(self, request_id):
        _note("remove")
        del self._seeds[request_id]
        self._engine.remove(request_id)

    def step(self, *drafts):
        _note("step")
        settings = _settings()
        _do(settings.get("step"))
        for seed in self._seeds.values():
            _do(settings.get("poison", {}).get(seed))
        tokens = self._engine.step(*drafts)
        if failure := settings.get("give_up_unseeded"):
            from sdk._engines.interface import NOT_A_NUMBER, Token

            fields = {"failure": failure, "code": settings.get("code")}
            given_up = {id_: Token(id_, NOT_A_NUMBER, **fields) for id_ in self._unseeded}
            return [given_up.get(token.request_id, token) for token in tokens]
        return tokens

    def pool(self, inputs):
        _note("step")
        _do(_settings().get("step"))
        return self._engine.pool(inputs)

    def cached_tokens(self, request_id):
        return self._counter(lambda: self._engine.cached_tokens(request_id))

    def peak_memory(self):
        return self._counter(self._engine.peak_memory)

    def _counter(self, read):
        settings = _settings()
        if "counter" not in settings:
            return read()
        return 1 / 0 if settings["counter"] == "raise" else settings["counter"]


def install():
    from sdk._engines import registry

    import_module, clock = importlib.import_module, time.perf_counter

    class Importer:
        @staticmethod
        def import_module(name):
            if name.endswith(".arguments"):
                return import_module(name)
            load = import_module(name).load

            class Adapter:
                @staticmethod
                def load(config):
                    _note("load")
                    _do(_settings().get("load"))
                    return FaultyEngine(load(config))

            return Adapter

    registry.importlib = Importer
    time.perf_counter = lambda: _settings().get("clock") or clock()
