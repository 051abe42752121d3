"""How kernels start, and the code that runs in them beside a notebook's cells."""
