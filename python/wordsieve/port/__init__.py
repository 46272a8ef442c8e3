"""The bots that people submit. They import only the standard library, and nothing from here."""
