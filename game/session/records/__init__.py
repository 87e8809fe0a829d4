"""The player's statistics, history and dice counts, and their export."""
