tsumeru_library(typing base)

foreach(language english japanese)
  foreach(level 1 2 3)
    tsumeru_embed(tsumeru_typing ${language}_${level} words/${language}-${level}.tsv)
  endforeach()
endforeach()
