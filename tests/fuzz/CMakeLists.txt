add_subdirectory("${PROJECT_SOURCE_DIR}/fuzz" targets)
