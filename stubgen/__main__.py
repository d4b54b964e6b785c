import gc

from stubgen.cli import main

if __name__ == "__main__":
    gc.disable()  # A build keeps millions of syntax nodes, with no cycles among them to collect.
    main(prog_name="python -m stubgen")
