"""What can be read out of a quest that was written for a person. A fact is missed sooner than invented."""
