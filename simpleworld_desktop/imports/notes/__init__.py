"""Markdown and plain text: lines become rows, rows an outline, and the outline drafts."""
