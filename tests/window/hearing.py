"""Reads what the `heard` fixture has gathered."""


def words(heard, way):
    return " ".join(text for how, text in heard if how == way)
