tsumeru_program(make-boxes pack)
