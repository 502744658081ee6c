add_executable(tag EXCLUDE_FROM_ALL tag.cpp)
target_link_libraries(tag PRIVATE ember_engine)
