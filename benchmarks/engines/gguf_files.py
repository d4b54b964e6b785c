"""Make a benchmark's GGUF files with llama.cpp's own converter, in torch's environment."""

import subprocess
from pathlib import Path

from benchmarks.measuring import ROOT, python_of


def convert(folder: Path | str, path: Path, outtype: str, *flags: str) -> None:
    source = subprocess.check_output([ROOT / "scripts/llamacpp-source"], text=True).strip()
    converter = Path(source, "vendor", "llama.cpp", "convert_hf_to_gguf.py")
    arguments = [str(folder), "--outtype", outtype, "--outfile", str(path), *flags]
    subprocess.run([python_of("torch"), converter, *arguments], check=True)
