"""Where words come from: users' files in any form, and the lists that we download."""
