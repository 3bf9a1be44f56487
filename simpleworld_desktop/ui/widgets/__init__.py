"""Reusable controls. They show what they are given and report clicks, and never change the campaign."""
