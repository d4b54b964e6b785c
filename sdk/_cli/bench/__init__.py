"""`sdk bench`: the speed of a model at several levels of concurrency."""
