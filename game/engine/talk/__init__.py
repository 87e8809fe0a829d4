"""Table talk once it has been read: what it asks for, and the ordinary commands that do it."""
