"""The window. A widget takes a value and emits an intent; a panel or a page joins widgets to the campaign."""
