"""Jewel Sorter: twenty lessons in sorting by one property."""
