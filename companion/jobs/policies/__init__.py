"""Reading, storing, fetching and comparing policies."""
