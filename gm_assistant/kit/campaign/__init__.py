"""What campaigns do between quests: pay, shop, and work through a list of steps."""
