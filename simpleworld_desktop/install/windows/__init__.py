"""Windows: the Start menu, the registry, the console, and files that are in use."""
