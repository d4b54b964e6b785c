"""Small state machines over a model's output. None does any I/O."""
