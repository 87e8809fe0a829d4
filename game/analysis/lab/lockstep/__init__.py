"""Plays thousands of sessions at once, a roll at a time, with one bit of an integer for each.

A set of sessions is an integer, so `&`, `|` and `^` deal with all of them in one step. Each bet is
a few such sets, one for each stake, and the engine is asked once for each. The work therefore grows
with the number of bets, where the graph's grows with the number of ways to combine them.
"""
