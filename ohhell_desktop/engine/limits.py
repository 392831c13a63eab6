"""The stated limits. Past one of them the pad refuses at once."""

MIN_PLAYERS = 2
MAX_PLAYERS = 12
MAX_CARDS = 52
MAX_HANDS = 200
MAX_PACKS = 4
MAX_PACK_SIZE = 208
MAX_NAME = 40
MAX_NOTE = 200
MAX_POINTS = 9999
MAX_FILE_MB = 100

# A night at several tables.
MIN_AT_NIGHT = 6
MAX_AT_NIGHT = 40
MIN_AT_TABLE = 3
MAX_ROUNDS = 12

MAX_BONUSES = 12
MAX_FACTOR = 10
MAX_TARGET = 99_999
# In cents.
MAX_STAKE = 1_000_000
MAX_FORMULA = 1000
MAX_LINES = 20
MAX_BRACKETS = 20
# What one formula may give for one hand. Version 1's largest numbers give 42 million.
MAX_HAND_POINTS = 99_999_999
