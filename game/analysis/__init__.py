"""Exact odds, strategies and simulation, all built on the engine alone."""
