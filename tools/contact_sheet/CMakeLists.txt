tsumeru_program(contact-sheet pack snapshot)

# Only the art, and not the whole app, so that a changed cat is quick to see.
file(GLOB art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/app/modes/cats/art/*.cpp
     ${PROJECT_SOURCE_DIR}/src/app/parts/cat/*.cpp)
target_sources(contact-sheet PRIVATE ${art})
tsumeru_group_by_folder(contact-sheet)
