"""Lessons played through unseen: to prove their scripts, and to see whether they hold under other rules."""
