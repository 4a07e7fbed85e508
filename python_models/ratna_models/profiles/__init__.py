"""Who plays here, and what they and the grown-ups have chosen."""
