"""The child process that holds one model: it renders, runs an engine, decodes and times."""
