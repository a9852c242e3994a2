aik_module(aik_services LINKS aik_protocol aik_net)

find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)
target_include_directories(aik_services SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
target_compile_definitions(aik_services PRIVATE VALIJSON_USE_EXCEPTIONS=1)

find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
target_include_directories(aik_services SYSTEM PRIVATE ${YAML_INCLUDE_DIR})
target_link_libraries(aik_services PRIVATE ${YAML_LIBRARY})
