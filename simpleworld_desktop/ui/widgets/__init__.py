"""Widgets take values and emit intents. They know nothing of the campaign."""
