"""The campaign file: its tables, its history and its safety."""
