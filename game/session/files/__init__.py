"""Reading and writing the house and strategy files that players make."""
