"""A hub that never answers leaves the cache in use, and otherwise gives a clear error."""

import os
import subprocess
import sys

from tests.models import tiny
from tests.support import hub

# In a process of its own, since the hub's client reads its variables once.
FETCH = """
from sdk._types.request import LoadRequest
from sdk._models import finding
from sdk._models.gguf import files

folder = finding.find(LoadRequest(model="org/m"), "torch", "", lambda *_: None).path
gguf = files.fetch(LoadRequest(model="org/m:Q8_0"), lambda *_: None).path
print(*sorted(path.name for path in folder.iterdir()), gguf.name)
"""
USE = """
import sdk, sdk.testing

print(sdk.plan("org/m", gpu="H100").fits)
print(sdk.testing.model(like="org/m").info.revision)
for call in (lambda name: sdk.plan(name, gpu="H100"), lambda name: sdk.testing.model(like=name)):
    try:
        call("org/other")
    except sdk.ModelLoadError as error:
        print(error)
"""


def run(program, url, cache):
    variables = {"HF_ENDPOINT": url, "HF_HUB_CACHE": str(cache)}
    variables["HF_HUB_ETAG_TIMEOUT"] = "1" if USE in program else "600"
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_what_is_cached_is_used_and_the_rest_is_an_error(tmp_path):
    files = {path.name: path for path in tiny("sliding").iterdir()}
    files |= {"m-Q8_0.gguf": b"GGUF", "adapter_model.bin": b"pickle"}
    with hub.holding("org/m", files, [], []) as url:
        (fetched,) = run(FETCH, url, tmp_path)
    assert fetched.split() == [*sorted(files), "m-Q8_0.gguf"]
    with hub.silent() as url:
        cached, fits, revision, *errors = run(FETCH + USE, url, tmp_path)
    assert (cached, fits, revision) == (fetched, "True", hub.COMMIT)
    assert len(errors) == 2
    for error in errors:
        assert "org/other is not in the local cache" in error
        assert "no answer in HF_HUB_ETAG_TIMEOUT, 1 s" in error
