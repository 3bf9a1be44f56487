"""Rolling in the window: the bar before the dice, and the offers after them."""
