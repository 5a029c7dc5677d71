"""From contexts, quotes and themes to notes, cards and the audit."""
