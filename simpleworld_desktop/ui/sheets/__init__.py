"""The parts of a PC's sheet, which several pages put together in their own ways."""
