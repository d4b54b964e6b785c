"""OpenAI's wire shapes, written once for whatever reads or writes them. No I/O."""
