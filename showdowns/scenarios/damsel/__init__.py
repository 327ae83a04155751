"""A referee for Rescue the Damsel, from muster to victory. Players fight their own combats and report them."""
