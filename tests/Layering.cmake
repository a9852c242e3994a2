# Fails where a folder includes a header from a layer above it. Linking alone would not notice, since all of
# the connector shares one include path.
set(layers base protocol store net remote services gateway admin server launcher clients doctor ui)

set(above ${layers})
foreach(layer IN LISTS layers)
    list(POP_FRONT above)
    list(JOIN above "|" names)
    file(GLOB_RECURSE sources ${ROOT}/connector/${layer}/*.cpp ${ROOT}/connector/${layer}/*.h)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} wrong REGEX "^#include \"(${names})/")
        if(wrong)
            message(SEND_ERROR "${source} reaches into a layer above it: ${wrong}")
        endif()
    endforeach()
endforeach()
