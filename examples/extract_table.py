"""Make a table from a folder of documents: python examples/extract_table.py examples/invoices"""

import sys
from pathlib import Path

import pydantic

import sdk


class Invoice(pydantic.BaseModel):
    seller: str = pydantic.Field(max_length=40)
    total: int = pydantic.Field(ge=0, le=1_000_000)


files = sorted(Path(sys.argv[1]).glob("*.txt"))
task = "Give the seller's name and the total in euros, as JSON."
prompts = [f"{file.read_text(encoding='utf-8')}\n{task}" for file in files]

with sdk.load("HuggingFaceTB/SmolLM2-360M-Instruct") as model:
    results = model.batch(prompts, output=Invoice, max_tokens=64, checkpoint="invoices.checkpoint")

table = results.to_pandas(flatten=True)
table.insert(0, "file", [file.name for file in files])
table.to_csv("invoices.csv", index=False)
print(table.filter(["file", *Invoice.model_fields, "error"]))
