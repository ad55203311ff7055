"""Word data and the dictionary codec. Words are uppercase NFC, one code point to a letter."""
