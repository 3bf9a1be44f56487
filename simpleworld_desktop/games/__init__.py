"""Game files: read, checked, written and shelved."""
