"""Reads what the MC types and turns it into operations."""
