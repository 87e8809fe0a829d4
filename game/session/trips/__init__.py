"""A trip's plan in words, and its pocket card."""
