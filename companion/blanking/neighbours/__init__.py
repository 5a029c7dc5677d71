"""Values that only their place gives away: beside, under or over a label, or split into parts."""
