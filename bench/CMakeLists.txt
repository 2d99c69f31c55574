# Benchmarks are built on request: `cmake --build --preset release --target bench_<name>`.
file(GLOB benchmarks CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(benchmark IN LISTS benchmarks)
  get_filename_component(folder "${benchmark}" DIRECTORY)
  add_subdirectory("${folder}" EXCLUDE_FROM_ALL)
endforeach()
