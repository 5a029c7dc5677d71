"""The reader's model: a sentence in its context goes in, and what it claims comes out."""
