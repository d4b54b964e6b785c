"""Models as GGUF files, made by llama.cpp's own converter in the torch environment."""

import atexit
import functools
import hashlib
import json
import subprocess
import tempfile
from pathlib import Path

from tests.support.environments import ROOT, llamacpp_source, python_of

OUTTYPES = {"float32": "f32", "float16": "f16", "bfloat16": "bf16", "Q8_0": "q8_0"}
_SOURCE = "source.txt"


def converted(model, dtype="float32", *arguments):
    """The file for a folder or a hub name, or the first of those that `arguments` split it into.

    A model that has a processor gets its `mmproj` file too.
    """
    files = [*Path(__file__).parent.glob("*.py"), *Path(model).glob("*")]
    contents = b"".join(path.read_bytes() for path in sorted(files) if path.is_file())
    key = hashlib.sha256(f"{model} {dtype} {arguments}".encode() + contents).hexdigest()[:12]
    folder = ROOT / ".cache" / "test-models" / f"gguf-{key}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        file = draft / f"{Path(model).name}-{OUTTYPES[dtype].upper()}.gguf"
        question = [str(model), "--outtype", OUTTYPES[dtype], "--outfile", str(file), *arguments]
        print(json.dumps(question), file=_converter().stdin, flush=True)
        problem = json.loads(_converter().stdout.readline())
        assert problem is None, problem
        (draft / _SOURCE).write_text(str(model))
        draft.rename(folder)
    return min(file for file in folder.glob("*.gguf") if "mmproj" not in file.name)


def source_of(name):
    """What a file was converted from. Any other model is its own source."""
    return Path(name).with_name(_SOURCE).read_text() if str(name).endswith(".gguf") else name


@functools.cache
def _converter():
    process = subprocess.Popen(
        [python_of("torch"), "-m", f"{__name__}.converter", llamacpp_source()],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=ROOT,
        text=True,
    )
    atexit.register(process.communicate)
    return process
