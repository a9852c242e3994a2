# Linking mimalloc replaces the allocator for the whole process, which only Linux allows so simply. Sanitizers
# bring their own.
add_library(aik_allocator INTERFACE)
find_library(MIMALLOC_LIBRARY mimalloc)
if(MIMALLOC_LIBRARY AND LINUX AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_libraries(aik_allocator INTERFACE ${MIMALLOC_LIBRARY})
endif()

add_subdirectory(cli)
add_subdirectory(desktop)
