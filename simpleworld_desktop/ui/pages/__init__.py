"""Pages take the place of the panels until they are closed. None is modal."""
