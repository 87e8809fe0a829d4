"""The trip planner: how far some money goes at one table, in a few low-edge ways to play."""
