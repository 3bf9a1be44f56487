"""Views of a campaign made into documents: the recap, the MC's copy and the paper kit."""
