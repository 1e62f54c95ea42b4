"""gradviz's place on the user's desktop: its icon, its shortcut and its log."""
