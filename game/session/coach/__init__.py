"""The coach: edges, what if, why, advice, lessons and drills."""
