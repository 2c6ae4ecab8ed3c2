# The finder's module. The libraries are built for size, so it builds its hot code itself.
tsumeru_program(tsumeru-survey teach)
file(GLOB hot_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/bot/finder/*.cpp
     ${PROJECT_SOURCE_DIR}/src/bot/pc/*.cpp)
target_sources(tsumeru-survey PRIVATE ${hot_sources} ${PROJECT_SOURCE_DIR}/src/teach/survey.cpp)
tsumeru_group_by_folder(tsumeru-survey)
target_compile_options(tsumeru-survey PRIVATE $<$<CONFIG:MinSizeRel>:-O2>)
tsumeru_bare_module(tsumeru-survey)
# Emscripten looks for `report` in its own JavaScript, but worker.ts supplies it.
target_link_options(tsumeru-survey PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0
                    -sWARN_ON_UNDEFINED_SYMBOLS=0)

# The page's own module never runs these, and they would take long to compile a second time.
foreach(library tsumeru_bot tsumeru_teach)
  get_target_property(sources ${library} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/bot/finder/|/teach/survey\\.cpp$")
  set_target_properties(${library} PROPERTIES SOURCES "${sources}")
endforeach()
