"""Find a model's format by rendering turns of known words, and reading what surrounds them."""
