"""The parts of simpleworld.spec. They run inside PyInstaller, on the system being built for."""
