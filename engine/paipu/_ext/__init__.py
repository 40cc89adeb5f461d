"""The kernels: each `.py` here is the pure twin of a `.pyx` in `ext/`, which shadows it."""
