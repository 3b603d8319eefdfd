"""The title, and what it offers at launch. From here every other screen is reached."""
