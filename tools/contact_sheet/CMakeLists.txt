tsumeru_program(contact-sheet app snapshot)
