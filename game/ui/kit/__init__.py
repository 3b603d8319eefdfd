"""What every screen is made of: type, boxes and widgets that scale, and take mouse, keys or gamepad."""
