"""Users' files. Every form is read as rows, and the rows as words, weights, answers or games."""
