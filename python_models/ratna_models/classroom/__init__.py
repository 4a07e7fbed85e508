"""A teacher's work: class lists, reports and backups. It is loaded only when asked for."""
