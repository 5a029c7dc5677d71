"""APPSI-139: which clauses matter, what they are about, and their plain versions."""
