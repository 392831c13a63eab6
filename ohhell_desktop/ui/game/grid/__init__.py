"""The scoresheet on the screen, as a Qt model with its views and delegates."""
