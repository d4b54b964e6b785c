"""The vLLM engine. `option_rules` is used by the caller too, so nothing is imported here."""
