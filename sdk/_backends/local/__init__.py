"""The backend that runs a model in a supervised child process."""
