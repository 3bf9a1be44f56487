"""The window, its panels and its pages."""
