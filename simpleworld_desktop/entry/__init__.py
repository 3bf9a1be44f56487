"""The entry line: text to a campaign operation."""
