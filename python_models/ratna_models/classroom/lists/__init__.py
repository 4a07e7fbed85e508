"""A class list: from a paste or a file to a table, and from its chosen columns to children."""
