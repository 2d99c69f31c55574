find_package(nlohmann_json 3 REQUIRED)

wordcover_library(formats)
target_link_libraries(wordcover_formats PUBLIC wordcover_puzzle
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
