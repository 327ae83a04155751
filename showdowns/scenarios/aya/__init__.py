"""Aya the Survivor's challenge: fetch her necklace from the Greedy Antelope's den without being caught."""
