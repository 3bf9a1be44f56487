"""The MC's operations, and frozen views of their results. Each module covers one kind of thing."""
